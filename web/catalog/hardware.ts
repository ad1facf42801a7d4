/** The sizes that the core's models are built with. They match `rtl/core/core_pkg.sv`. */
export const MAX_MULTIPLIERS = 6;
export const REGISTER_COUNT = 64;
export const CODE_WORDS = 1024;
/** The most cycles that one word can last. */
export const LONGEST_WORD = 4096;
export const EXIT_COUNT = 128;
export const PROBE_COUNT = 6;

/** A field of n bits runs on the narrowest model that holds it, in the cycles of one built for exactly n. */
export const MODEL_WIDTHS: readonly number[] = [32, 256, 576];

export function dividerLatency(bits: number): number {
  return 2 * bits;
}
