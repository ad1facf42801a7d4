import type { Curve } from '../../math/curve';
import { bitLength } from '../../math/field';

/** From 1 to one less than the order or, where that is not known, than p. */
export function randomScalar({ order, p }: Curve): bigint {
  const bound = order !== undefined && order > 2n ? order : p;
  // The spare 64 bits leave no bias to speak of.
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(bitLength(bound) / 64) + 1));
  return 1n + (words.reduce((value, word) => (value << 64n) | word, 0n) % (bound - 1n));
}
