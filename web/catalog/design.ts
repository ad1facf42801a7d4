/** A group of designs, under the name that courses use. */
export type Family = 'interleaved' | 'booth' | 'montgomery' | 'shift-sub';

export const FAMILY_TITLES: Readonly<Record<Family, string>> = {
  interleaved: 'Interleaved (Blakley)',
  booth: 'Booth',
  montgomery: 'Montgomery',
  'shift-sub': 'Shift-sub',
};

/** A multiplier, described once: menus, the model build, the synthesis matrix and tests all read this. */
export interface Design {
  /** The value of `design` in a link. */
  readonly id: string;
  readonly title: string;
  /** One sentence on how it works. */
  readonly summary: string;
  readonly family: Family;
  readonly radix: number;
  /** The SystemVerilog module, in a file of the same name under `rtl/`. */
  readonly module: string;
  readonly source: string;
  /** Clock edges from the one that samples `start`, inclusive, until the product can be read. */
  readonly latency: (bits: number) => number;
  readonly latencyText: string;
}
