import { cumsum, pairs, sort, ticks } from 'd3-array';
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { type Interval, proportionalEdges } from './proportional';
import { pixelsPerCycle } from './widths';

export interface TimeScale {
  /** From a cycle of the block to the pixel at which that cycle begins. */
  readonly x: ScaleLinear<number, number>;
  /** The cycles that are drawn wider than the rest. */
  readonly widened: readonly Interval[];
  /** Whether the long operations are to scale with one another, so that equal products are equally wide. */
  readonly isProportional: boolean;
}

const COMFORTABLE_WIDTH = 26;
const LEGIBLE_WIDTH = 16;
const CLICKABLE_WIDTH = 12;
/** Single cycles give up their labels, down to this width, so that products can be equally wide. */
const VISIBLE_WIDTH = 7;

/** Short operations may take two fifths of the picture to be comfortable, and most of it to be clickable. */
function leastWidth(count: number, width: number): number {
  const each = width / count;
  return Math.max(Math.min(COMFORTABLE_WIDTH, each * 0.4), Math.min(CLICKABLE_WIDTH, each * 0.6));
}

function evenScale(length: number, width: number): TimeScale {
  return { x: scaleLinear([0, length], [0, width]).clamp(true), widened: [], isProportional: true };
}

interface ScaleOptions {
  /** The products and divisions, which stay in proportion to one another where that fits. */
  readonly long?: readonly Interval[];
  /** The width below which no single cycle may go. */
  readonly floor?: number;
}

/** A linear scale for a block's cycles, but for one-cycle operations that would be too thin to see. */
export function timeScale(
  operations: readonly Interval[],
  length: number,
  width: number,
  { long = [], floor = 0 }: ScaleOptions = {},
): TimeScale {
  const short = new Set(operations.filter(({ start, end }) => end - start === 1).map(({ start }) => start));
  const least = Math.max(leastWidth(short.size, width), floor);
  // A slight gain is not worth an uneven axis.
  if (short.size === 0 || width / length >= Math.max(Math.min(least * 0.8, LEGIBLE_WIDTH), floor))
    return evenScale(length, width);

  const widened = sort(short).map((start) => ({ start, end: start + 1 }));
  const breaks = sort(
    new Set([0, length, ...[...widened, ...long].flatMap(({ start, end }) => [start, end])]),
  );
  const scaleOf = (edges: Iterable<number>, isProportional: boolean): TimeScale => ({
    x: scaleLinear(breaks, edges).clamp(true),
    widened,
    isProportional,
  });
  const narrowest = Math.max(Math.min(VISIBLE_WIDTH, least), floor);
  if (long.length > 0) {
    const equal = proportionalEdges({ breaks, short, long }, width, [narrowest, least]);
    if (equal) return scaleOf(equal, true);
    if (width / length >= narrowest) return evenScale(length, width);
  }

  const claims = pairs(breaks, (start, end) => ({
    cycles: end - start,
    least: short.has(start) ? least : 0,
  }));
  const rate = pixelsPerCycle(claims, width);
  return scaleOf([0, ...cumsum(claims, (claim) => Math.max(claim.least, claim.cycles * rate))], false);
}

/**
 * The block's cycles to label, at least `spacing` pixels apart: round numbers of the whole run on an even
 * scale, and on an uneven one the cycles in which operations start and end, the longest first.
 */
export function labelledCycles(
  { x, widened }: TimeScale,
  operations: readonly Interval[],
  firstCycle: number,
  spacing: number,
): number[] {
  const length = Math.max(...x.domain());
  const candidates =
    widened.length === 0
      ? ticks(firstCycle, firstCycle + length, x(length) / spacing / 2)
          .filter(Number.isInteger)
          .map((cycle) => cycle - firstCycle)
      : [
          length,
          ...sort(operations, ({ start, end }) => start - end).flatMap(({ start, end }) => [start, end]),
        ];
  const chosen = [0];
  for (const cycle of candidates) {
    if (chosen.every((other) => Math.abs(x(other) - x(cycle)) >= spacing)) chosen.push(cycle);
  }
  return sort(chosen);
}
