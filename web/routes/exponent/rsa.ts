import { modInverse } from '../../math/field';

/** A textbook RSA key, with no padding. */
export interface RsaKey {
  readonly primes: readonly [bigint, bigint];
  readonly n: bigint;
  readonly phi: bigint;
  readonly e: bigint;
  readonly d: bigint;
}

function keyOf(first: bigint, second: bigint, e: bigint): RsaKey {
  const phi = (first - 1n) * (second - 1n);
  return { primes: [first, second], n: first * second, phi, e, d: modInverse(e, phi) };
}

export const RSA_KEYS: readonly [RsaKey, ...RsaKey[]] = [
  keyOf(61n, 53n, 17n),
  keyOf(2n ** 32n - 5n, 2n ** 32n - 17n, 65537n),
  keyOf(2n ** 256n - 189n, 2n ** 255n - 19n, 65537n),
];

export function findRsaKey(modulus: bigint): RsaKey | undefined {
  return RSA_KEYS.find(({ n }) => n === modulus);
}
