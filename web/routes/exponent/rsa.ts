import { formatNumber } from '../../config/numbers';
import { bitLength, gcd, isPrime, modInverse } from '../../math/field';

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

/** Up to this length, trial division finds a factor at once. */
const MOST_FACTORED_BITS = 40;

/** Why a modulus and an exponent are no key, and an exponent that would do, if the modulus is sound. */
export interface KeyFault {
  readonly reason: string;
  readonly key?: RsaKey;
}

function primesOf(n: bigint): readonly [bigint, bigint] | string {
  const known = findRsaKey(n);
  if (known) return known.primes;
  if (isPrime(n))
    return 'RSA is this exponentiation, modulo a product of two primes. This modulus is a prime.';
  if (bitLength(n) > MOST_FACTORED_BITS)
    return `The private exponent needs the factors of the modulus, and they are found here only up to ${MOST_FACTORED_BITS} bits. RSA rests on that being hard.`;
  let factor = 2;
  for (const whole = Number(n); whole % factor !== 0;) factor++;
  const [first, second] = [BigInt(factor), n / BigInt(factor)];
  if (first === second) return `The modulus is ${first}², and RSA needs two different primes.`;
  return isPrime(second)
    ? [first, second]
    : `The modulus is ${first} × ${second}, and ${second} is not prime. RSA needs two primes.`;
}

/** The key of a modulus in which e is an exponent. */
export function keyFor(n: bigint, e: bigint): RsaKey | KeyFault {
  const known = findRsaKey(n);
  if (known && (e === known.e || e === known.d)) return known;
  const primes = primesOf(n);
  if (typeof primes === 'string') return { reason: primes };
  const phi = (primes[0] - 1n) * (primes[1] - 1n);
  const factor = gcd(e, phi);
  if (factor === 1n) return keyOf(...primes, e);
  let next = e + 1n;
  while (gcd(next, phi) !== 1n) next++;
  return {
    reason: `e shares the factor ${formatNumber(factor)} with φ = ${formatNumber(phi)}, so no exponent undoes it.`,
    key: keyOf(...primes, next),
  };
}
