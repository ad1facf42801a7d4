// The ladder of Hutter, Joye and Sierra on X and Z alone, as in Baldwin 2013, appendices A.3 to A.5.
// A step takes X1 and X2 to X3, of their sum, and X4, of twice point 2. It fails just when E or V is zero.

/** X4 is P and X3 is 2P, over the same Z3. */
export const HUTTER_START = `
  S = xP^2
  Q = yP^2
  A = 2*(3*S + a)
  C = 2*((xP + Q)^2 - (S + Q^2))
  D = A^2 - 8*C
  X3 = 4*yP * D
  Z3 = 64*yP * Q
  X4 = xP*Z3
  b4 = 4*b`;

/** The third variant carries these in place of Z. */
export const HUTTER_SCALED_CONSTANTS = `
  TD3 = X4 + 0
  Ta3 = a*Z3^2
  Tb3 = b4*Z3 * Z3^2`;

const DOUBLING = `
  E = X1 - X2
  U = E^2
  S = X2^2
  V = 4*X2 * (S + Ta) + Tb
  X4 = U*((S - Ta)^2 - 2*X2 * Tb)`;

const SCALE_CONSTANTS = `
  Ta = a*Z^2
  Tb = b4*Z * Z^2`;

const WITHOUT_X1X2 = 'N = (X1 + X2)*(X1^2 + S - U + 2*Ta) + Tb';

const WITH_Z = `
  K = Z*U
  X3 = V*(N - xP*K)
  Z3 = V*K`;

/** Algorithm 40. */
export const HUTTER_1 = `
  ${SCALE_CONSTANTS}
  ${DOUBLING}
  N = 2*(X1 + X2) * (X1*X2 + Ta) + Tb
  ${WITH_Z}`;

/** Algorithm 41. */
export const HUTTER_2 = `
  ${SCALE_CONSTANTS}
  ${DOUBLING}
  ${WITHOUT_X1X2}
  ${WITH_Z}`;

/** Algorithm 42. */
export const HUTTER_3 = `
  ${DOUBLING}
  ${WITHOUT_X1X2}
  W = U*V
  TD3 = TD*W
  Ta3 = Ta*W^2
  Tb3 = Tb*W * W^2
  X3 = V*N - TD3`;

/** Algorithm 45. X1 is of k·P and X2 of (k + 1)·P. Point 3 is k·P in projective coordinates. */
export const RECOVERY_1 = `
  A = Z^2
  B = Z*A
  C = xP*Z
  D = 4*yP
  X3 = D*X1 * A
  Y3 = 2*((C*X1 + a*A)*(C + X1) - X2*(C - X1)^2) + b4*B
  Z3 = D*B`;

/** Algorithm 46. */
export const RECOVERY_2 = `
  D = 4*yP
  X3 = D*xP * (TD^2*X1)
  Y3 = xP^3 * (Tb + 2*((TD*X1 + Ta)*(X1 + TD) - X2*(X1 - TD)^2))
  Z3 = D*TD * TD^2`;
