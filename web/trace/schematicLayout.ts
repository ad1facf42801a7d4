// Places a schematic's parts and routes its wires, with ELK.
import { cumsum, sum } from 'd3-array';
import type { ElkNode } from 'elkjs';
import { itemAt } from '../math/lists';
import type { Part } from '../netlist/schematic';
import { VALUE_LENGTH } from './spelling';

const CHARACTER_WIDTH = 7.9;
export const LINE_HEIGHT = 16;
export const PADDING = 6;

export interface Box {
  readonly part: Part;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Its pins are along the top edge, each above its label. */
  readonly pinXs: readonly number[];
}

export interface Route {
  readonly from: string;
  readonly to: string;
  readonly pin: number;
  readonly isBus: boolean;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface SchematicLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly routes: readonly Route[];
}

/** What stands before a part's value. */
export function captionOf({ kind, title, signal }: Part): string {
  if (kind === 'next') return `next ${title}`;
  return signal === undefined || signal === title ? title : `${title} ${signal}`;
}

/** `bitsPerDigit` is that of the base in which values are shown. */
function sizeOf(part: Part, bitsPerDigit: number): Omit<Box, 'x' | 'y'> {
  const prefix = Number.isInteger(bitsPerDigit) ? 2 : 0;
  const digits = Math.min(VALUE_LENGTH, Math.ceil(part.value.bits / bitsPerDigit) + prefix);
  const slots = part.pins.map(({ label }) => (Math.max(1, label.length) + 1) * CHARACTER_WIDTH);
  const width = Math.max(sum(slots), (captionOf(part).length + 1 + digits) * CHARACTER_WIDTH + 2 * PADDING);
  const stretch = width / sum(slots);
  const lines = part.pins.some(({ label }) => label !== '') ? 2 : 1;
  return {
    part,
    width,
    height: lines * LINE_HEIGHT + PADDING,
    pinXs: Array.from(cumsum(slots), (end, pin) => stretch * (end - itemAt(slots, pin) / 2)),
  };
}

/** From top to bottom: a part is much wider than it is tall, so a long chain of them fits better that way. */
export async function layOut(parts: readonly Part[], bitsPerDigit: number): Promise<SchematicLayout> {
  // In a worker ELK takes over the messages, unless it finds a document.
  if (!('document' in globalThis)) Object.assign(globalThis, { document: {} });
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const sizes = parts.map((part) => sizeOf(part, bitsPerDigit));
  const wires = parts.flatMap(({ id, pins }) =>
    pins.flatMap(({ sources }, pin) => sources.map((from) => ({ from, to: id, pin }))),
  );
  const graph: ElkNode = await new Elk().layout({
    id: 'design',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.padding': '[top=6,left=6,bottom=6,right=6]',
      'elk.spacing.nodeNode': '12',
      'elk.spacing.edgeEdge': '7',
      'elk.layered.spacing.nodeNodeBetweenLayers': '12',
      'elk.layered.spacing.edgeNodeBetweenLayers': '7',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '5',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
    },
    children: sizes.map(({ part: { id }, width, height, pinXs }) => ({
      id,
      width,
      height,
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
      ports: [
        { id: `${id} out`, x: width / 2, y: height, layoutOptions: { 'elk.port.side': 'SOUTH' } },
        ...pinXs.map((x, pin) => ({
          id: `${id} pin ${pin}`,
          x,
          y: 0,
          layoutOptions: { 'elk.port.side': 'NORTH' },
        })),
      ],
    })),
    edges: wires.map(({ from, to, pin }, index) => ({
      id: `wire ${index}`,
      sources: [`${from} out`],
      targets: [`${to} pin ${pin}`],
    })),
  });
  const { width = 0, height = 0, children = [], edges = [] } = graph;
  const buses = new Set(parts.filter(({ value }) => value.bits > 1).map(({ id }) => id));
  return {
    width,
    height,
    boxes: children.map(({ x = 0, y = 0 }, index) => ({ ...itemAt(sizes, index), x, y })),
    routes: edges.map(({ sections = [] }, index) => ({
      ...itemAt(wires, index),
      isBus: buses.has(itemAt(wires, index).from),
      points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) =>
        [startPoint, ...bendPoints, endPoint].map(({ x, y }) => [x, y] as const),
      ),
    })),
  };
}
