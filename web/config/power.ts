import type { Fields } from './fields';
import { keyTable, text } from './keys';
import { parseCount } from './numbers';

/** Gaussian noise, with its standard deviation in toggles. */
export interface Noise {
  readonly deviation: number;
  readonly seed: number;
}

/** Opens the exercise. Its value seeds both the hidden key and the noise. */
export const SECRET_KEY = 'secret';
export const NOISE_KEY = 'noise';
export const SEED_KEY = 'seed';
export const PICTURE_KEY = 'power';

export const EXERCISE_KEYS = keyTable({
  [SECRET_KEY]: ['Seed of the key', text],
  [NOISE_KEY]: ['Noise', text],
});

export const POWER_TAB_KEYS = keyTable({
  [PICTURE_KEY]: ['Power picture', text],
  [NOISE_KEY]: ['Noise', text],
  [SEED_KEY]: ['Seed of the noise', text],
});

const MOST_NOISE = 100_000;
const SEEDS = 1_000_000_000;

export function readNoise(fields: Fields, seedKey: string): Noise {
  return {
    deviation: parseCount(NOISE_KEY, fields[NOISE_KEY] || '0', 0, MOST_NOISE),
    seed: parseCount(seedKey, fields[seedKey] || '1', 0, SEEDS - 1),
  };
}

export function nextSeed(seed: number): number {
  return (seed + 1) % SEEDS;
}

export const OWN_HAS_NO_TRACE =
  'There is no power trace on your own design. A trace counts the bits that flip in the core’s model, and your design’s registers are outside it. Choose a built-in design.';
