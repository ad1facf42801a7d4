import { type Design, FAMILY_TITLES, radixText } from '../../catalog/design';
import type { Option } from './option';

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

/** The design to move to when the radix changes: one of the same family, if there is one. */
export function designWithRadix(designs: readonly Design[], current: Design, radix: number): Design {
  const candidates = designs.filter((design) => design.radix === radix);
  return candidates.find(({ family }) => family === current.family) ?? candidates[0] ?? current;
}
