import { BINARY_CURVES } from './curves/binary';
import type { BinaryCurve } from './curves/types';

/** GF(2^m), by the exponents of its reduction polynomial, highest first. */
export interface BinaryField {
  readonly m: number;
  readonly exponents: readonly number[];
}

/** A classroom field, AES's, and the least pentanomial of degree 277, which has no irreducible trinomial. */
const WITHOUT_CURVES: readonly BinaryCurve['poly'][] = [
  [4, 1, 0],
  [8, 4, 3, 1, 0],
  [277, 12, 6, 3, 0],
];

const byDegree = new Map(
  [...WITHOUT_CURVES, ...BINARY_CURVES.map(({ poly }) => poly)].map((poly) => [poly[0], poly]),
);

/** The presets, smallest first. */
export const BINARY_FIELDS: readonly BinaryField[] = [...byDegree]
  .map(([m, exponents]) => ({ m, exponents }))
  .sort((first, second) => first.m - second.m);
