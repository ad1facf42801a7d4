import { CURVES } from '../../catalog/curves';
import { formatNumber } from '../../config/numbers';
import { bitLength } from '../../math/field';
import type { Option } from './option';

const SMALL_PRIMES = [13n, 31n, 251n, 65519n, 2n ** 32n - 5n, 2n ** 64n - 59n, 2n ** 128n - 159n];
const NAMED_PRIMES = [
  'secp160r1',
  'secp192r1',
  'secp224r1',
  'Ed25519',
  'secp256r1',
  'secp256k1',
  'secp384r1',
  'Ed448',
  'secp521r1',
];

/** Each id is the value of `p`. */
export const PRIME_SIZES: readonly Option[] = [
  ...SMALL_PRIMES.map((p) => ({ id: formatNumber(p), label: `${bitLength(p)} bits` })),
  ...NAMED_PRIMES.flatMap((name) => CURVES.filter(({ curve }) => curve.name === name)).map(({ curve }) => ({
    id: formatNumber(curve.p),
    label: `${bitLength(curve.p)} bits (${curve.name})`,
  })),
];
