import { BINARY_FIELDS } from '../../catalog/binaryFields';
import type { Design } from '../../catalog/design';
import { ALL_DESIGNS } from '../../catalog/designs';
import { isBinary, type MultiplierConfig } from '../../config/multiplier';
import { designOptions } from '../../features/hardware/options';
import { formatPolynomial, fromExponents } from '../../math/polynomial';
import type { Option } from '../../ui/choice';
import { rivalsOf } from './link';

export const NO_RIVAL = 'none';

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
