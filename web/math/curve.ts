export type CurveForm = 'weierstrass' | 'twisted-edwards';

export interface AffinePoint {
  readonly x: bigint;
  readonly y: bigint;
}

/** Only a Weierstrass curve has `'infinity'`: the neutral point of an Edwards curve is (0, 1). */
export type Point = AffinePoint | 'infinity';

interface CurveBase {
  /** Absent on a user's own curve. */
  readonly name?: string;
  readonly p: bigint;
  readonly a: bigint;
  readonly generator?: AffinePoint;
  /** The generator's order, or what the user claims for their point: verify it before relying on it. */
  readonly order?: bigint;
  readonly cofactor?: bigint;
}

/** y² = x³ + ax + b */
export interface WeierstrassCurve extends CurveBase {
  readonly form: 'weierstrass';
  readonly b: bigint;
}

/** ax² + y² = 1 + dx²y² */
export interface EdwardsCurve extends CurveBase {
  readonly form: 'twisted-edwards';
  readonly d: bigint;
}

export type Curve = WeierstrassCurve | EdwardsCurve;
