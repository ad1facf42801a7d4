import { findDesign } from '../../catalog/designs';
import type { ExponentConfig } from '../../config/exponent';

export const EXPONENT_LENGTHS = [2, 3, 4, 6, 8, 16, 64, 256];

/** A plain design and a Montgomery one. The chosen design is one of them, against the classic of the other kind. */
export function contendersOf(design: string): [string, string] {
  return findDesign(design).rBits === undefined ? [design, 'mmm-lazy'] : ['r2im', design];
}

/** For each length, one run on each contender. The exponent is 1010…, and the modulus is made odd. */
export function trialsOf(config: ExponentConfig): ExponentConfig[] {
  return EXPONENT_LENGTHS.flatMap((length) => {
    const e = BigInt(`0b${'10'.repeat(length).slice(0, length)}`);
    return contendersOf(config.design).map((design) => ({
      ...config,
      p: config.p | 1n,
      e,
      design,
      edits: undefined,
    }));
  });
}

/** The first length from which the Montgomery design is always the faster. Times come as [plain, Montgomery]. */
export function breakEven(times: readonly (readonly [number, number])[]): number | undefined {
  return EXPONENT_LENGTHS[times.findLastIndex(([plain, montgomery]) => plain <= montgomery) + 1];
}
