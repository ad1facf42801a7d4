import { randomLcg, randomNormal } from 'd3-random';
import type { Noise } from '../../config/power';

/** Each stretch has a generator of its own, so that a cycle's noise is the same at every zoom. */
const STRETCH = 1024;

/** Neighbouring seeds would start a linear generator on related numbers, so they are scrambled first. */
export function scramble(seed: number, salt: number): number {
  const round = (word: number): number => Math.imul(word ^ (word >>> 16), 0x45d9f3b);
  return round(round(round(round(seed)) + salt)) >>> 0;
}

/** The counts of the cycles that begin at `from`, with their noise. */
export function withNoise(counts: Float32Array, from: number, { deviation, seed }: Noise): Float32Array {
  if (deviation === 0) return counts;
  const noisy = counts.slice();
  for (let first = from - (from % STRETCH); first < from + counts.length; first += STRETCH) {
    const draw = randomNormal.source(randomLcg(scramble(seed, first / STRETCH)))(0, deviation);
    for (let at = first - from; at < Math.min(first - from + STRETCH, counts.length); at++) {
      const error = draw();
      if (at >= 0) noisy[at] = (counts[at] ?? 0) + error;
    }
  }
  return noisy;
}
