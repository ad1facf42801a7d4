import type { MachineKind } from './hardware';

/** How a machine is synthesised without its units. Its first three fields are values of a record's `design`. */
interface Shell {
  /** With its register file, and without. */
  readonly whole: string;
  readonly control: string;
  /** A program's ROM, alone. */
  readonly rom: string;
  readonly registers: readonly number[];
  readonly muls: readonly number[];
}

export const SHELLS: Readonly<Record<MachineKind, Shell>> = {
  ideal: {
    whole: 'shell',
    control: 'control',
    rom: 'rom',
    registers: [4, 12, 20, 36],
    muls: [1, 2, 3, 4, 5, 6],
  },
  // A LUT memory is 16 words deep, so an FPGA's area has a step there. A multiplier adds only a way into the write port.
  lean: {
    whole: 'lean-shell',
    control: 'lean-control',
    rom: 'lean-rom',
    registers: [8, 16, 17, 32],
    muls: [1, 6],
  },
};

/** A slice takes fewer LUTs in a wide shell than in a narrow one, so the FPGA has a wide one too. */
export function shellWidths(target: string): readonly number[] {
  return target === 'ecp5' ? [8, 32, 128] : [8, 32];
}
