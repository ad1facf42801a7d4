import type { Coordinates, Formulas } from '../program';

/** A way to write a point. Formulas number its coordinates: X1 and X2 go in, and X3 comes out. */
export interface PointSystem extends Coordinates {
  readonly names: readonly string[];
  /** The coordinate that is zero exactly at infinity. */
  readonly weight: string;
  /** The variables that spell P, and the neutral point, in these coordinates. */
  readonly base: readonly string[];
  readonly neutral: readonly string[];
  /** A formula from point 1 to the affine `xR` and `yR`. */
  readonly toAffine: string;
}

/** A doubling and an addition, for the general methods to build on. */
export interface GroupLaw extends Formulas {
  readonly system: PointSystem;
  readonly double: string;
  readonly add: string;
  /** The addition's values that are zero when its points share their x, and their y. */
  readonly differences: { readonly x: string; readonly y: string };
}
