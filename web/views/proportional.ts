// Widens single cycles while every long operation keeps a width in proportion to its cycles. The cycles that lie
// between the widened ones give up the room. That is a system of difference constraints, solved by Bellman–Ford.
import { pairs } from 'd3-array';

export interface Interval {
  readonly start: number;
  readonly end: number;
}

interface Axis {
  /** In order, from 0: every cycle at which a short or a long operation starts or ends. */
  readonly breaks: readonly number[];
  /** The single cycles to widen. */
  readonly short: ReadonlySet<number>;
  readonly long: readonly Interval[];
}

/** Break `to` lies at least `gap` to the right of break `from`. */
type Constraint = readonly [from: number, to: number, gap: number];

/** The share of its width that a cycle inside a long operation always keeps. */
const LEAST_SHARE = 0.2;
const BISECTIONS = 14;
const ROUNDING = 1e-7;

/** The least positions that meet the constraints, if any do. */
function leftmost(count: number, constraints: readonly Constraint[]): number[] | undefined {
  const at = new Array<number>(count).fill(0);
  // A longest path goes backwards at most once for each constraint that does.
  for (let rounds = 2 + constraints.length - count; rounds >= 0; rounds--) {
    let hasMoved = false;
    for (const [from, to, gap] of constraints) {
      const least = (at[from] ?? 0) + gap;
      if (least <= (at[to] ?? 0) + ROUNDING) continue;
      at[to] = least;
      hasMoved = true;
    }
    if (!hasMoved) return at;
  }
  return undefined;
}

/** The breaks' positions, in cycles of a long operation, when a single cycle takes `factor` of those. */
function positions({ breaks, short, long }: Axis, factor: number): number[] | undefined {
  const exactly = (from: number, to: number, gap: number): Constraint[] => [
    [from, to, gap],
    [to, from, -gap],
  ];
  const constraints = [
    ...pairs(breaks).flatMap(([start, end], index): Constraint[] => {
      if (short.has(start)) return exactly(index, index + 1, factor);
      const isInside = long.some((each) => each.start <= start && end <= each.end);
      return [[index, index + 1, (end - start) * (isInside ? LEAST_SHARE : 1)]];
    }),
    ...long.flatMap(({ start, end }) => exactly(breaks.indexOf(start), breaks.indexOf(end), end - start)),
  ].sort(([a], [b]) => a - b);
  const early = leftmost(breaks.length, constraints);
  const mirrored = constraints.map(([from, to, gap]): Constraint => [to, from, gap]).reverse();
  const late = early && leftmost(breaks.length, mirrored);
  // Either alone would crowd the single cycles at one end of each product.
  return late && early.map((at, index) => (at + (late[0] ?? 0) - (late[index] ?? 0)) / 2);
}

/** The breaks' pixels, with single cycles as wide as they can be within `range`. Nothing if they cannot be. */
export function proportionalEdges(
  axis: Axis,
  width: number,
  [narrowest, widest]: readonly [number, number],
): number[] | undefined {
  if (axis.short.size * narrowest > width) return undefined;
  let best: number[] | undefined;
  let [low, high] = [1, axis.breaks.at(-1) ?? 1];
  for (let round = 0; round < BISECTIONS; round++) {
    const factor = Math.sqrt(low * high);
    const found = positions(axis, factor);
    const rate = width / (found?.at(-1) ?? 1);
    if (found && factor * rate >= narrowest) best = found.map((at) => at * rate);
    if (found && factor * rate < widest) low = factor;
    else high = factor;
  }
  return best;
}
