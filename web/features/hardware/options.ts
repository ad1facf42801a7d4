import { CURVES } from '../../catalog/curves';
import { type Design, FAMILY_TITLES, radixText } from '../../catalog/design';
import { formatNumber } from '../../config/numbers';
import { OWN } from '../../config/ownKeys';
import { bitLength } from '../../math/field';
import type { Option } from '../../ui/choice';

export function radixOptions(designs: readonly Design[]): Option[] {
  const radices = [...new Set(designs.map(({ radix }) => radix))].sort((a, b) => a - b);
  return radices.map((radix) => ({ id: String(radix), label: radixText(radix) }));
}

/** The designs of one radix, or of all, by family. */
export function designOptions(designs: readonly Design[], radix?: number): Option[] {
  return designs
    .filter((design) => radix === undefined || design.radix === radix)
    .map(({ id, title, summary, family, latencyText }) => ({
      id,
      label: title,
      description: `${summary} It takes ${latencyText} cycles.`,
      group: FAMILY_TITLES[family],
    }));
}

export const OWN_OPTION: Option = {
  id: OWN,
  label: 'Your own',
  description: 'Verilog that you write, paste or drop.',
  group: 'Write one',
};

/** The design to move to when the radix changes: one of the same family, if there is one. */
export function designWithRadix(designs: readonly Design[], current: Design, radix: number): Design {
  const candidates = designs.filter((design) => design.radix === radix);
  return candidates.find(({ family }) => family === current.family) ?? candidates[0] ?? current;
}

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

/** A menu of moduli, headed by the one in use if it is none of the presets. */
export function withOwnSize(presets: readonly Option[], modulus: string, bits: number): readonly Option[] {
  if (presets.some(({ id }) => id === modulus)) return presets;
  return [{ id: modulus, label: `${bits} bits (your own)` }, ...presets];
}
