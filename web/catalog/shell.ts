/** The shapes in which the core is synthesised without its units, for each multiplier count. */
export const SHELL = {
  /** The values of `design`: with its register file, and without. */
  whole: 'shell',
  control: 'control',
  widths: [8, 32],
  registers: [4, 12, 20, 36],
} as const;
