import { cumsum, pairs, sort, ticks } from 'd3-array';
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { pixelsPerCycle } from './widths';

export interface Interval {
  readonly start: number;
  readonly end: number;
}

export interface TimeScale {
  /** From a cycle of the block to the pixel at which that cycle begins. */
  readonly x: ScaleLinear<number, number>;
  /** The cycles that are drawn wider than the rest. */
  readonly widened: readonly Interval[];
}

const COMFORTABLE_WIDTH = 26;
const LEGIBLE_WIDTH = 16;
const CLICKABLE_WIDTH = 12;

/** Short operations may take two fifths of the picture to be comfortable, and most of it to be clickable. */
function leastWidth(count: number, width: number): number {
  const each = width / count;
  return Math.max(Math.min(COMFORTABLE_WIDTH, each * 0.4), Math.min(CLICKABLE_WIDTH, each * 0.6));
}

/** A linear scale for a block's cycles, but for one-cycle operations that would be too thin to see. */
export function timeScale(operations: readonly Interval[], length: number, width: number): TimeScale {
  const short = new Set(operations.filter(({ start, end }) => end - start === 1).map(({ start }) => start));
  const least = leastWidth(short.size, width);
  // A slight gain is not worth an uneven axis.
  if (short.size === 0 || width / length >= Math.min(least * 0.8, LEGIBLE_WIDTH)) {
    return { x: scaleLinear([0, length], [0, width]).clamp(true), widened: [] };
  }
  const breaks = sort(new Set([0, length, ...[...short].flatMap((start) => [start, start + 1])]));
  const claims = pairs(breaks, (start, end) => ({
    cycles: end - start,
    least: short.has(start) ? least : 0,
  }));
  const rate = pixelsPerCycle(claims, width);
  const edges = cumsum(claims, (claim) => Math.max(claim.least, claim.cycles * rate));
  return {
    x: scaleLinear(breaks, [0, ...edges]).clamp(true),
    widened: sort(short).map((start) => ({ start, end: start + 1 })),
  };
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
