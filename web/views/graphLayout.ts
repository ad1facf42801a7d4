import { max, range, sort, sum } from 'd3-array';
import type { CompiledBlock, ScheduledOperation } from '../compiler/types';
import { type Band, NODE_HEIGHT } from '../trace/bands';
import { prettyName } from '../trace/names';
import type { Mark } from './operationMarks';
import { textWidth } from './text';
import { clamp, type Size } from './view';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly onChain: boolean;
  readonly path: string;
}

export interface Caption {
  readonly text: string;
  readonly y: number;
}

/** No larger than the panel, unless the graph cannot fit it. */
export interface GraphLayout extends Size {
  /** From left to right within each part. */
  readonly nodes: readonly Mark[];
  readonly edges: readonly Edge[];
  readonly captions: readonly Caption[];
}

interface FilledBand extends Band {
  readonly ops: readonly ScheduledOperation[];
}

const CAPTION_HEIGHT = 18;
const BAND_GAP = 6;
const MARGIN = 5;
const SCROLL_BAR = 12;
const LEAST_GAP = 17;
const GREATEST_GAP = 64;
const GREATEST_STRETCH = 2;

function tightWidth(op: ScheduledOperation): number {
  return Math.max(26, Math.ceil(textWidth(prettyName(op.dest))) + (op.op === 'div' ? 18 : 10));
}

function columnWidths({ ops, spots }: FilledBand): number[] {
  const count = 1 + (max(spots.values(), (spot) => spot.column) ?? 0);
  return range(count).map(
    (column) =>
      max(
        ops.filter(({ id }) => spots.get(id)?.column === column),
        tightWidth,
      ) ?? 0,
  );
}

function fill(block: CompiledBlock, untangled: readonly Band[]): FilledBand[] {
  return untangled.map((band) => ({ ...band, ops: block.ops.filter(({ id }) => band.spots.has(id)) }));
}

function captionsHeightOf(bands: readonly Band[]): number {
  return sum(bands, (band, i) => (band.caption ? CAPTION_HEIGHT : 0) + (i > 0 ? BAND_GAP : 0));
}

/** The size of the graph at its tightest. */
export function leastGraphSize(block: CompiledBlock, bands: readonly Band[]): Size {
  const widths = fill(block, bands).map(columnWidths);
  return {
    width: 2 * MARGIN + (max(widths, (columns) => sum(columns) + LEAST_GAP * (columns.length - 1)) ?? 0),
    height: 2 * MARGIN + captionsHeightOf(bands) + sum(bands, (band) => band.height),
  };
}

/** Spreads the graph over the panel, or overflows one that is too small. */
export function layOutGraph(block: CompiledBlock, untangled: readonly Band[], panel: Size): GraphLayout {
  const bands = fill(block, untangled);
  const captionsHeight = captionsHeightOf(bands);
  const tightHeight = sum(bands, (band) => band.height);
  const { width: leastWidth, height: leastHeight } = leastGraphSize(block, untangled);
  const width = Math.max(
    leastWidth,
    panel.width - (leastHeight > panel.height - (leastWidth > panel.width ? SCROLL_BAR : 0) ? SCROLL_BAR : 0),
  );
  const height = Math.max(leastHeight, panel.height - (leastWidth > panel.width ? SCROLL_BAR : 0));

  const stretch = Math.min(1 + (height - leastHeight) / tightHeight, GREATEST_STRETCH);
  const nodeHeight = Math.min(Math.floor(NODE_HEIGHT * stretch ** 0.75), 30);
  let top = (height - captionsHeight - tightHeight * stretch) / 2;
  const captions: Caption[] = [];
  const placed = bands.map((band) => {
    if (band.caption) {
      captions.push({ text: band.caption, y: top });
      top += CAPTION_HEIGHT;
    }
    const bandTop = top;
    top += band.height * stretch + BAND_GAP;
    return placeBand(band, block.longestChain, width, nodeHeight, (y) => bandTop + y * stretch);
  });
  return {
    width,
    height,
    captions,
    nodes: placed.flatMap((band) => band.nodes),
    edges: placed.flatMap((band) => band.edges),
  };
}

function placeBand(
  band: FilledBand,
  chain: readonly number[],
  width: number,
  nodeHeight: number,
  yOf: (y: number) => number,
): Pick<GraphLayout, 'nodes' | 'edges'> {
  const tight = columnWidths(band);
  const gaps = tight.length - 1;
  const spare = width - 2 * MARGIN - sum(tight) - LEAST_GAP * gaps;
  const padding = clamp(spare / tight.length / 3, 0, 20);
  const widths = tight.map((each) => each + padding);
  const gap = Math.min((width - 2 * MARGIN - sum(widths)) / Math.max(gaps, 1), GREATEST_GAP);
  const indent = (width - sum(widths) - gap * gaps) / 2;
  const leftOf = (column: number): number => indent + sum(widths.slice(0, column)) + gap * column;
  const rightOf = (column: number): number => leftOf(column + 1) - gap;

  const nodes = band.ops.flatMap((op): Mark[] => {
    const spot = band.spots.get(op.id);
    if (!spot) return [];
    const width = tightWidth(op) + padding;
    const x = (leftOf(spot.column) + rightOf(spot.column) - width) / 2;
    return [
      { op, label: prettyName(op.dest), x, y: yOf(spot.y) - nodeHeight / 2, width, height: nodeHeight },
    ];
  });

  const edges = band.routes.flatMap(({ from, to, spots }): Edge[] => {
    const [source, target] = [from, to].map((id) => nodes.find(({ op }) => op.id === id));
    if (!source || !target) return [];
    // An edge changes height only between columns, where it can meet no node.
    let y = source.y + nodeHeight / 2;
    let path = `M${source.x + source.width},${y}`;
    for (const { column, y: height } of spots.slice(1)) {
      const arrowRoom = column === spots.at(-1)?.column ? Math.max(0, 6 - target.x + leftOf(column)) : 0;
      const [x0, x1, next] = [rightOf(column - 1), leftOf(column) - arrowRoom, yOf(height)];
      path += `H${x0}C${(x0 + x1) / 2},${y} ${(x0 + x1) / 2},${next} ${x1},${next}`;
      y = next;
    }
    const onChain = chain.includes(from) && chain[chain.indexOf(from) + 1] === to;
    return [{ from, to, onChain, path: `${path}H${target.x - 2}` }];
  });
  return { nodes: sort(nodes, (a, b) => a.x + a.width / 2 - b.x - b.width / 2 || a.y - b.y), edges };
}
