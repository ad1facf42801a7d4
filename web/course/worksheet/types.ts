import type { AlgorithmLine } from '../../catalog/explanation';
import type { Port } from '../../compiler/schedule/holds';
import type { UnitName } from '../../compiler/types';

export interface TraceRow {
  readonly cycle: number;
  /** The lines and the digit of this cycle, where they are the same for all operands. */
  readonly work: string;
  /** What is printed in each column. An empty text is a blank to fill in. */
  readonly cells: readonly string[];
}

/** In a variant, `sheet` is all that a student sees, and `key` is what the model did. */
export interface TraceVariant {
  readonly kind: 'trace';
  readonly sheet: {
    readonly subject: string;
    readonly givens: readonly string[];
    readonly algorithm: readonly AlgorithmLine[];
    readonly columns: readonly string[];
    readonly notes: readonly string[];
    readonly cycles: number;
    readonly rows: readonly TraceRow[];
    /** The values are too long to stand side by side. */
    readonly isStacked: boolean;
  };
  readonly key: { readonly rows: readonly TraceRow[]; readonly result: string };
}

/** A Gantt grid, cut into strips of the paper's width. */
export interface GridShape {
  readonly units: readonly (UnitName | Port)[];
  readonly cyclesEach: number;
  readonly columns: number;
  readonly strips: number;
}

export interface ScheduledOperation {
  readonly unit: UnitName;
  readonly start: number;
  readonly end: number;
  readonly value: string;
}

export interface ScheduleVariant {
  readonly kind: 'schedule';
  readonly sheet: {
    readonly subject: string;
    readonly units: string;
    /** The units share one port for reading and one for writing. */
    readonly hasPorts: boolean;
    /** How to work out the values. Absent where they are too long to ask for. */
    readonly arithmetic?: string;
    readonly givens: readonly string[];
    /** By id. */
    readonly operations: readonly string[];
    readonly grid: GridShape;
  };
  readonly key: {
    readonly operations: readonly ScheduledOperation[];
    readonly cycles: number;
    readonly lowerBound: number;
    /** The core keeps values below 2p, not p. */
    readonly isLazy: boolean;
  };
}

export type Variant = TraceVariant | ScheduleVariant;

/** Makes the variants of one worksheet, from the first on. */
export interface VariantGenerator {
  /** Undefined if no inputs suit. */
  readonly next: () => Variant | undefined;
  readonly bits: number;
  /** The blocks that a schedule's sheet may be about. */
  readonly blocks: readonly string[];
}

export interface Batch extends Omit<VariantGenerator, 'next'> {
  readonly seed: number;
  readonly variants: readonly Variant[];
  /** How many of the sheets differ. */
  readonly distinct: number;
  /** What a teacher should know before printing. */
  readonly remarks: readonly string[];
}
