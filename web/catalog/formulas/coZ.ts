// Baldwin 2013, appendices A.3 to A.6, with the misprints mended. Points 1 and 2 go in, and share a Z.
// E is the difference of the X that an addition divides by: the formula fails just when it is zero.
// Each formula leaves Z out, and a line of its own keeps Z up to date for the methods that want it.

/** Point 3 is 2P, and point 4 is P with the same Z. */
export const DBLU = `
  B = xP^2
  Q = yP^2
  L = Q^2
  M = 3*B + a
  X4 = 2*((xP + Q)^2 - (B + L))
  Y4 = 8*L
  X3 = M^2 - 2*X4
  Y3 = M*(X4 - X3) - Y4`;
export const DBLU_Z = 'Z3 = 2*yP';

/** Algorithm 38. Point 3 is the sum, and point 4 is point 1 with the new Z. */
export const ZADDU = `
  E = X1 - X2
  F = Y1 - Y2
  C = E^2
  X4 = X1*C
  W = X2*C
  Y4 = Y1*(X4 - W)
  X3 = F^2 - (X4 + W)
  Y3 = F*(X4 - X3) - Y4`;

const CONJUGATES = `
  F = Y1 - Y2
  G = Y1 + Y2
  W1 = X1*C
  W2 = X2*C
  A = Y1*(W1 - W2)
  X3 = F^2 - (W1 + W2)
  Y3 = F*(W1 - X3) - A
  X4 = G^2 - (W1 + W2)
  Y4 = G*(W1 - X4) - A`;

/** Algorithm 39. Point 3 is the sum, and point 4 the difference. */
export const ZADDC = `
  E = X1 - X2
  C = E^2
  ${CONJUGATES}`;
export const ZADD_Z = 'Z3 = Z*E';

/** Algorithm 43. Point 3 is twice point 1 plus point 2, and point 4 is point 2 with the new Z. */
export const ZDAU = `
  E = X1 - X2
  F = Y1 - Y2
  C1 = E^2
  V1 = X1*C1
  V2 = X2*C1
  D = F^2
  A = 2*(Y1*(V1 - V2))
  U = D - (V1 + V2)
  E2 = U - V1
  C2 = E2^2
  V = (F - E2)^2 - (D + C2 + A)
  W1 = 4*U * C2
  W2 = 4*V1 * C2
  B = V*(W1 - W2)
  G = V - A
  H = V + A
  X3 = G^2 - (W1 + W2)
  Y3 = G*(W1 - X3) - B
  X4 = H^2 - (W1 + W2)
  Y4 = H*(W1 - X4) - B`;
export const ZDAU_Z = 'Z3 = Z*((E + E2)^2 - (C1 + C2))';

/** Algorithm 44. C is (X1 − X2)². Point 5 is twice point 1, point 6 is the sum, and C5 is the next C. */
export const ZACAU = `
  ${CONJUGATES}
  E = X3 - X4
  H = Y3 - Y4
  V1 = X3*E^2
  V2 = X4*E^2
  D = H^2
  B = 2*(Y3*(V1 - V2))
  U = D - (V1 + V2)
  N = V1 - U
  K = N^2
  X5 = 4*U
  Y5 = 4*((H + N)^2 - (D + B) - K)
  X6 = 4*V1
  Y6 = 4*B
  C5 = 16*K`;
