import type { Exceptions, GroupLaw, PointSystem } from './law';
import { projective } from './projective';

const edwards: PointSystem = {
  ...projective,
  id: 'edwards',
  title: 'Edwards',
  summary: '(X : Y : Z) stands for (X/Z, Y/Z) on a twisted Edwards curve, whose neutral point is (0, 1).',
  form: 'twisted-edwards',
  neutral: ['0', '1', '1'],
};

const extended: PointSystem = {
  ...edwards,
  id: 'extended',
  title: 'Extended Edwards',
  summary: 'A fourth coordinate T = X·Y/Z makes the addition cheaper and shallower.',
  names: ['X', 'Y', 'T', 'Z'],
  base: ['xP', 'yP', 'tP', '1'],
  neutral: ['0', '1', '0', '1'],
};

const EXTENDED_CONSTANTS = { tP: 'xP*yP' };

const INCOMPLETE =
  'The core met Z = 0: this Edwards curve is incomplete, and the formula fails at these points. ' +
  'Choose a square a and a non-square d to make the curve complete.';

const NOT_DISTINCT =
  'The dedicated addition met Z = 0: its points are equal, or differ by a point of order 2 or 4. ' +
  'Choose another k, or the unified formulas.';

function dedicated(double: readonly string[], add: readonly string[]): Exceptions {
  return {
    kind: 'denominators',
    double: { zeros: double, message: INCOMPLETE },
    add: { zeros: add, message: NOT_DISTINCT },
  };
}

const UNIFIED_FAILURE = { zeros: ['F', 'G'], message: INCOMPLETE };
const UNIFIED: Exceptions = { kind: 'denominators', double: UNIFIED_FAILURE, add: UNIFIED_FAILURE };

export const edwardsDedicated: GroupLaw = {
  id: 'dedicated',
  title: 'Dedicated',
  summary: 'A cheap doubling of 8 products, and an addition of 13 that cannot add a point to itself.',
  source: 'Baldwin 2013, Algorithms 7 and 33',
  system: edwards,
  double: `
    C = X1^2
    D = Y1^2
    E = a*C
    F = E + D
    J = F - 2*Z1^2
    H = (X1 + Y1)^2 - (C + D)
    X3 = H*J
    Y3 = F*(E - D)
    Z3 = F*J`,
  add: `
    A = X1*Z2
    B = Y1*Z2
    C = X2*Z1
    D = Y2*Z1
    E = A*B
    F = C*D
    G = E + F
    H = E - F
    J = (A - C)*(B + D) - H
    K = (A + D)*(B + a*C) - E - a*F
    X3 = G*J
    Y3 = H*K
    Z3 = J*K`,
  exceptions: dedicated(['F', 'J'], ['J', 'K']),
};

// A unified formula names every step that a doubling could otherwise share, so that both look the same.
export const edwardsUnified: GroupLaw = {
  id: 'unified',
  title: 'Unified',
  summary: 'One formula of 14 products both adds and doubles, so the two look alike from outside.',
  source: 'Baldwin 2013, Algorithm 36',
  system: edwards,
  add: `
    A = Z1*Z2
    B = A^2
    C1 = a*X1 * X2
    C2 = X1*Y2
    D1 = Y1*Y2
    D2 = X2*Y1
    E = d*C2 * D2
    F = B - E
    G = B + E
    X3 = A*(C2 + D2) * F
    Y3 = A*(D1 - C1) * G
    Z3 = F*G`,
  exceptions: UNIFIED,
};

export const extendedDedicated: GroupLaw = {
  id: 'dedicated',
  title: 'Dedicated',
  summary: 'A doubling of 9 products, and an addition of 10 that cannot add a point to itself.',
  source: 'Baldwin 2013, Algorithms 34 and 35',
  system: extended,
  constants: EXTENDED_CONSTANTS,
  double: `
    A = X1^2
    B = Y1^2
    C = 2*Z1^2
    D = a*A
    E = B + D
    F = B - D
    G = C - E
    H = (X1 + Y1)^2 - (A + B)
    X3 = G*H
    Y3 = E*F
    T3 = F*H
    Z3 = E*G`,
  add: `
    A = X1*X2
    B = Y1*Y2
    C = Z1*T2
    D = T1*Z2
    E = D + C
    F = (X1 - Y1)*(X2 + Y2) + (B - A)
    G = B + a*A
    H = D - C
    X3 = E*F
    Y3 = G*H
    T3 = E*H
    Z3 = F*G`,
  exceptions: dedicated(['E', 'G'], ['F', 'G']),
};

export const extendedUnified: GroupLaw = {
  id: 'unified',
  title: 'Unified',
  summary: 'One formula of 11 products both adds and doubles, so the two look alike from outside.',
  source: 'Baldwin 2013, Algorithm 37',
  system: extended,
  constants: EXTENDED_CONSTANTS,
  add: `
    A = X1*X2
    B = Y1*Y2
    C = d*T1 * T2
    D = Z1*Z2
    U = X1 + Y1
    V = X2 + Y2
    E = U*V - (A + B)
    F = D - C
    G = D + C
    H = B - a*A
    X3 = E*F
    Y3 = G*H
    T3 = E*H
    Z3 = F*G`,
  exceptions: UNIFIED,
};
