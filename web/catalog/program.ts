import type { AffinePoint, Curve, CurveForm, Point } from '../math/curve';
import type { BlockSource } from './blocks';

/** The three link keys that name a program. */
export interface ProgramChoice {
  readonly coords: string;
  readonly formulas: string;
  readonly method: string;
}

export interface Described {
  readonly id: string;
  readonly title: string;
  /** One sentence. */
  readonly summary: string;
}

export interface Coordinates extends Described {
  readonly form: CurveForm;
}

export interface Formulas extends Described {
  readonly source: string;
  /** Why these formulas cannot serve this curve, if they cannot. */
  objection?(curve: Curve): string | undefined;
}

export interface Method extends Described {
  /** Whether it runs the same sequence of operations for every scalar. */
  readonly regular: boolean;
  /** What holds of its points at the start of every step. */
  readonly invariant: string;
}

/** One scalar multiplication to be done. */
export interface Task {
  readonly curve: Curve;
  readonly point: AffinePoint;
  readonly k: bigint;
}

/** How a host turns any k into a plan. `methods/scalar.ts` has a function for each kind of padding. */
export interface ScalarRule {
  readonly padding: 'none' | 'fixed length' | 'top bit set' | 'odd';
  readonly direction: 'top bit first' | 'low bit first';
  /** The multiple of P's order that pads k, if one is known. Without it, k must be at least `least`. */
  readonly order?: bigint;
  readonly least?: bigint;
}

/** What the host loads into the scalar register. */
export interface ScalarPlan {
  readonly rule: ScalarRule;
  readonly value: bigint;
  /** The positions of the first and last bits that the core reads, in either direction. */
  readonly firstBit: number;
  readonly lastBit: number;
  /** What the host did to k, or what k gives away, as a sentence. */
  readonly note?: string;
  /** Variables that the host loads to tell the program what it did. */
  readonly flags?: Readonly<Record<string, bigint>>;
}

/** The start of one visit to a loop block. */
export interface Pass extends Task {
  /** The scalar as the host loaded it. */
  readonly k: bigint;
  readonly block: string;
  /** The position of the bit in hand, and its value. */
  readonly index: bigint;
  readonly bit: bigint;
  /** A variable, from the core's registers. */
  readonly read: (variable: string) => bigint;
}

/** A point that the core holds, and the multiple of P that it should be. Some methods keep only its x. */
export interface HeldPoint {
  readonly label: string;
  readonly point: Point | { readonly x: bigint; readonly y?: undefined };
  readonly multiple: bigint;
}

/** A schedule as a paper prints it: for each block, and in it each unit, the results in order. */
export interface PublishedOrder {
  readonly source: string;
  readonly muls: number;
  readonly blocks: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
}

export interface Program {
  readonly coords: Coordinates;
  readonly formulas: Formulas;
  readonly method: Method;
  /** The first is the entry. It starts with the variables `xP`, `yP` and the curve's coefficients. */
  readonly blocks: readonly BlockSource[];
  /** Throws a Refusal where the task fails a precondition. */
  readonly planScalar: (task: Task) => ScalarPlan;
  /** The accumulator comes first. */
  readonly heldPoints: (pass: Pass) => HeldPoint[];
  readonly published?: PublishedOrder;
}
