import type { GroupLaw, PointSystem } from './law';

export const projective: PointSystem = {
  id: 'projective',
  title: 'Projective',
  summary: '(X : Y : Z) stands for (X/Z, Y/Z), which puts off all division until the end.',
  form: 'weierstrass',
  names: ['X', 'Y', 'Z'],
  weight: 'Z',
  base: ['xP', 'yP', '1'],
  neutral: ['0', '1', '0'],
  toAffine: `
    xR = X1 * (1/Z1)
    yR = Y1 * (1/Z1)`,
};

export const projectiveBaldwin: GroupLaw = {
  id: 'baldwin',
  title: 'Baldwin',
  summary: 'For any curve: 13 products to double and 14 to add.',
  source: 'Baldwin 2013, Algorithms 2, 3, 30 and 31',
  system: projective,
  double: `
    A = 3*X1^2 + a*Z1^2
    B = Y1*Z1
    C = X1*Y1*B
    D = A^2 - 8*C
    X3 = 2*(B*D)
    E = Y1^2 * (8*B^2)
    F = 4*C - D
    Y3 = A*F - E
    Z3 = 8*B^2 * B`,
  add: `
    U = X1*Z2
    S = Y1*Z2
    W = Z1*Z2
    A = X2*Z1 - U
    B = Y2*Z1 - S
    R = A^2 * U
    C = B^2*W - A^3 - 2*R
    X3 = A*C
    Y3 = B*(R - C) - A^3*S
    Z3 = A^3 * W`,
  differences: { x: 'A', y: 'B' },
};

export const projectiveJaveed: GroupLaw = {
  id: 'javeed',
  title: 'Javeed',
  summary: 'For a = −3, where the slope factors: 10 products to double and 14 to add.',
  source: 'Javeed 2016, Tables 5.5 and 5.6',
  system: projective,
  objection: ({ a, p }) => (a === p - 3n ? undefined : "Javeed's doubling needs a curve with a = −3."),
  double: `
    m = X1 - Z1
    w = 3*m * (X1 + Z1)
    s = 2*(Y1*Z1)
    R = Y1*s
    B = 2*(X1*R)
    h = w^2 - 2*B
    t = B - h
    X3 = h*s
    Y3 = w*t - 2*R^2
    Z3 = s^3`,
  add: `
    S = Y1*Z2
    U = X1*Z2
    W = Z1*Z2
    u = Y2*Z1 - S
    v = X2*Z1 - U
    T = v^2 * U
    A = u^2*W - v^3 - 2*T
    X3 = v*A
    Y3 = u*(T - A) - v^3*S
    Z3 = v^3 * W`,
  differences: { x: 'v', y: 'u' },
};
