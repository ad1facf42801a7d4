import { extent, pairs, range, ticks } from 'd3-array';
import { type ScaleLogarithmic, scaleLog } from 'd3-scale';

export type LogScale = ScaleLogarithmic<number, number>;

/** Keeps one point, or a few close ones, from being stretched over a whole axis. */
const LEAST_RATIO = 1.25;

/** Spans `pixels`, and keeps the values `inset` pixels clear of its ends. */
export function logScale(
  values: readonly number[],
  pixels: readonly [number, number],
  inset: number,
): LogScale {
  const [low = 1, high = 1] = extent(values);
  const spread = Math.sqrt(Math.max(1, (LEAST_RATIO * low) / high));
  const inwards = Math.sign(pixels[1] - pixels[0]) * inset;
  const inner = scaleLog([low / spread, high * spread], [pixels[0] + inwards, pixels[1] - inwards]);
  return scaleLog(
    pixels.map((end) => inner.invert(end)),
    pixels,
  );
}

/** As many round values as fit `gap` pixels apart. */
export function logTicks(scale: LogScale, gap: number): number[] {
  const [low = 1, high = 10] = scale.domain();
  const decades = range(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)));
  const eachDecade = (steps: readonly number[], every = 1): number[] =>
    decades
      .filter((decade) => decade % every === 0)
      .flatMap((decade) => steps.map((step) => Number(`${step}e${decade}`)))
      .filter((value) => value >= low && value <= high);
  // Within a decade, a log axis is so nearly linear that even steps read best.
  const even = high / low < 10 ? [8, 5, 3].map((count) => ticks(low, high, count)) : [];
  const choices = [...even, eachDecade([1, 2, 5]), eachDecade([1, 3]), eachDecade([1]), eachDecade([1], 2)];
  const fitting = choices.filter((values) =>
    pairs(values).every(([a, b]) => Math.abs(scale(b) - scale(a)) >= gap),
  );
  return fitting.reduce((most, values) => (values.length > most.length ? values : most), []);
}

/** Of these ascending values, those that fit `gap` pixels apart, counting from the last. */
export function thinned(values: readonly number[], scale: LogScale, gap: number): number[] {
  const kept: number[] = [];
  for (const value of values.toReversed()) {
    if (kept[0] === undefined || scale(kept[0]) - scale(value) >= gap) kept.unshift(value);
  }
  return kept;
}
