import { CURVES } from '../../catalog/curves';
import type { CostRecord } from '../../catalog/records';
import { type Fields, formatLink } from '../../config/link';
import { bitLength, isPrime } from '../../math/field';

/** A named curve of exactly this size, or else y² = x³ − 3x + 7, which has (2, 3) modulo any prime. */
function curveFields(bits: number): Fields {
  const named = CURVES.find(({ curve }) => curve.form === 'weierstrass' && bitLength(curve.p) === bits);
  if (named !== undefined) return { curve: named.curve.name };
  let offset = 1n;
  while (!isPrime(2n ** BigInt(bits) - offset)) offset += 2n;
  return { p: `2^${bits}-${offset}`, a: '-3', b: '7', px: '2', py: '3' };
}

/** Opens the core with this record's multiplier, at its field size. */
export function coreLink({ design, bits }: Pick<CostRecord, 'design' | 'bits'>): string {
  return formatLink('core', { ...curveFields(bits), design });
}
