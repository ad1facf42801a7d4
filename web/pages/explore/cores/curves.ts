import { CURVES } from '../../../catalog/curves';
import type { Fields } from '../../../config/fields';
import type { CurveForm } from '../../../math/curve';
import { bitLength, isPrime } from '../../../math/field';

/** Each of these curves has the point (2, 3) modulo any prime. */
const COEFFICIENTS: Readonly<Record<CurveForm, Fields>> = {
  weierstrass: { a: '-3', b: '7' },
  'twisted-edwards': { a: '16', d: '2' },
};

const primes = new Map<number, string>();

/** The largest of this many bits. */
export function primeOf(bits: number): string {
  let prime = primes.get(bits);
  for (let offset = 1n; prime === undefined; offset += 2n) {
    if (isPrime(2n ** BigInt(bits) - offset)) prime = `2^${bits}-${offset}`;
  }
  primes.set(bits, prime);
  return prime;
}

/** A named curve of exactly this size, where there is one. */
export function curveFields(bits: number, form: CurveForm): Fields {
  const named = CURVES.find(({ curve }) => curve.form === form && bitLength(curve.p) === bits)?.curve.name;
  return named ? { curve: named } : { p: primeOf(bits), ...COEFFICIENTS[form], px: '2', py: '3' };
}
