import type { AffinePoint, Curve, CurveForm } from '../math/curve';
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
}

/** One scalar multiplication to be done. */
export interface Task {
  readonly curve: Curve;
  readonly point: AffinePoint;
  readonly k: bigint;
}

/** What the host loads into the scalar register. */
export interface ScalarPlan {
  readonly value: bigint;
  /** The positions of the first and last bits that the core reads, in either direction. */
  readonly firstBit: number;
  readonly lastBit: number;
  /** What the host did to k, or what k gives away, as a sentence. */
  readonly note?: string;
}

export interface Program {
  readonly coords: Coordinates;
  readonly formulas: Formulas;
  readonly method: Method;
  /** The first is the entry. It starts with the variables `xP`, `yP` and the curve's coefficients. */
  readonly blocks: readonly BlockSource[];
  readonly planScalar: (task: Task) => ScalarPlan;
}
