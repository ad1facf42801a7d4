import { BINARY_FIELDS } from '../../catalog/binaryFields';
import { CURVES } from '../../catalog/curves';
import type { Design } from '../../catalog/design';
import { ALL_DESIGNS } from '../../catalog/designs';
import { isBinary, type MultiplierConfig } from '../../config/multiplier';
import { formatNumber } from '../../config/numbers';
import { bitLength } from '../../math/field';
import { formatPolynomial, fromExponents } from '../../math/polynomial';
import { designOptions } from '../controls/designOptions';
import type { Option } from '../controls/option';
import { rivalsOf } from './link';

export const NO_RIVAL = 'none';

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

/** Each id is the value of `poly`. */
export const BINARY_SIZES: readonly Option[] = BINARY_FIELDS.map(({ m, exponents }) => ({
  id: exponents.join(','),
  label: `${m} bits`,
  description: formatPolynomial(fromExponents(exponents)),
}));

/** The designs that work in the same kind of field. */
export function designsBeside(design: Design): Design[] {
  return ALL_DESIGNS.filter((other) => isBinary(other) === isBinary(design));
}

/** The options for some designs, with those that cannot take the modulus disabled. */
export function usableDesigns(
  designs: readonly Design[],
  { operands }: MultiplierConfig,
  radix?: number,
): Option[] {
  const needsOdd = (id: string): boolean =>
    designs.some((design) => design.id === id && design.needsOddModulus);
  return designOptions(designs, radix).map((option) =>
    operands.p % 2n === 0n && needsOdd(option.id)
      ? { ...option, disabledReason: 'It needs an odd modulus.' }
      : option,
  );
}

/** A design that comes in several sizes can be compared with itself. */
export function rivalOptions(design: Design, config: MultiplierConfig, chosen: string | undefined): Option[] {
  const rivals = rivalsOf(design).filter(
    (rival) => rival !== design || rival.chunks !== undefined || rival.id === chosen,
  );
  return [
    { id: NO_RIVAL, label: 'Nothing' },
    ...usableDesigns(rivals, config).map((option) => ({ ...option, description: undefined })),
  ];
}
