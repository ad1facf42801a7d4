// Places a schematic's parts and routes its wires, with ELK.
import type { ElkNode } from 'elkjs';
import { itemAt } from '../math/lists';
import type { Part } from '../netlist/schematic';
import { VALUE_LENGTH } from './spelling';

export const CHARACTER_WIDTH = 7.9;
export const LINE_HEIGHT = 17;
export const PADDING = 5;

export interface Box {
  readonly part: Part;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The room for its pins' labels, at its left. */
  readonly gutter: number;
  readonly pinYs: readonly number[];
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

/** The lines above a part's value. */
export function captionOf({ kind, title, signal }: Part): string[] {
  if (kind === 'next') return [`next ${title}`];
  return signal === undefined || signal === title ? [title] : [title, signal];
}

/** `bitsPerDigit` is that of the base in which values are shown. */
function sizeOf(part: Part, bitsPerDigit: number): Omit<Box, 'x' | 'y'> {
  const longest = (texts: readonly string[]): number => Math.max(0, ...texts.map(({ length }) => length));
  const prefix = Number.isInteger(bitsPerDigit) ? 2 : 0;
  const digits = Math.min(VALUE_LENGTH, Math.ceil(part.value.bits / bitsPerDigit) + prefix);
  const labels = longest(part.pins.map(({ label }) => label));
  const gutter = labels === 0 ? 0 : labels * CHARACTER_WIDTH + PADDING;
  const height = Math.max(captionOf(part).length + 1, part.pins.length) * LINE_HEIGHT + 2 * PADDING;
  return {
    part,
    gutter,
    height,
    width: gutter + Math.max(2, digits, longest(captionOf(part))) * CHARACTER_WIDTH + 2 * PADDING,
    pinYs: part.pins.map((_, index) => height / 2 + (index - (part.pins.length - 1) / 2) * LINE_HEIGHT),
  };
}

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
      'elk.padding': '[top=6,left=6,bottom=6,right=6]',
      'elk.spacing.nodeNode': '12',
      'elk.spacing.edgeEdge': '7',
      'elk.layered.spacing.nodeNodeBetweenLayers': '18',
      'elk.layered.spacing.edgeNodeBetweenLayers': '9',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
    },
    children: sizes.map(({ part: { id }, width, height, pinYs }) => ({
      id,
      width,
      height,
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
      ports: [
        { id: `${id} out`, x: width, y: height / 2, layoutOptions: { 'elk.port.side': 'EAST' } },
        ...pinYs.map((y, pin) => ({
          id: `${id} pin ${pin}`,
          x: 0,
          y,
          layoutOptions: { 'elk.port.side': 'WEST' },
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
