import { mod, modInverse } from '../../math/field';
import type { BlockSource, Conditions, Exit, Value } from '../blocks';
import { DBLU, ZACAU, ZADDC, ZADDU, ZDAU } from '../formulas/coZ';
import { DOUBLE_AND_ADD } from '../methods/general';
import { LADDER, LADDER_STEP, ladderHoldings } from '../methods/ladders';
import { assign, nextBit, onward, pairOf, TO_AFFINE, type Pair, type PairLoop } from '../methods/names';
import { oddScalar, topBitSet } from '../methods/scalar';
import type { Coordinates, Pass, Program } from '../program';
import {
  A,
  applyXY,
  B,
  conversion,
  operands,
  SET_UP,
  SHARED_X,
  sharingZ,
  subtractP,
  triple,
  VERTICAL_TANGENT,
  withNonZeroX,
  XY,
  zOf,
  type Applied,
} from './shared';

const coords: Coordinates = {
  id: 'co-z-xy',
  title: 'Co-Z, X and Y only',
  summary: 'Two Jacobian points whose shared Z is never worked out. P itself gives it away at the end.',
  form: 'weierstrass',
};

/** With I = 1/Z. */
const UNSCALE = `
  xR = X*I^2
  yR = Y*I * I^2`;

const LAST_STEP = 'last step';
const LOOP: PairLoop = { coordinates: XY, step: LADDER_STEP, after: TO_AFFINE, r1DoublesOn: true };

/** The last bit has a step of its own. So this block's bit is never the last, and nothing need ask. */
function climb(conditions: Conditions, pair: Pair, C: Value): Exit {
  const step = conditions.nextIsLast() ? LAST_STEP : LADDER_STEP;
  return onward({ ...LOOP, step }, { ...conditions, isLastBit: () => false }, pair, { C });
}

const ladderBlocks: readonly BlockSource[] = [
  {
    ...SET_UP,
    build(builder) {
      const { point, value } = applyXY(builder, `${DBLU}\nC3 = (X4 - X3)^2`);
      return (conditions) => {
        conditions.require(['yP'], VERTICAL_TANGENT);
        return climb(conditions, [point('4'), point('3')], value('C3'));
      };
    },
  },
  {
    name: LADDER_STEP,
    title: 'Ladder step (ZACAU)',
    role: 'loop',
    build(builder) {
      const { point, value } = applyXY(builder, ZACAU, operands(A, B));
      return (conditions) => {
        conditions.require(['C', value('E')], SHARED_X);
        return climb(conditions, pairOf(LOOP, conditions, point('5'), point('6')), value('C5'));
      };
    },
  },
  {
    name: LAST_STEP,
    title: 'Last ladder step, whose difference ±P reveals Z',
    role: 'loop',
    build(builder) {
      const first = applyXY(builder, ZADDC, operands(A, B), 'ZADDC');
      const fraction = 'top = yP*X2\nminus = -top\nbottom = xP*E * Y2';
      const second = applyXY(
        builder,
        `${ZADDU}\n${fraction}`,
        operands(first.point('3'), first.point('4')),
        'ZADDU',
      );
      return (conditions) => {
        conditions.require([first.value('E'), second.value('E')], SHARED_X);
        const [r0] = pairOf(LOOP, conditions, second.point('3'), second.point('4'));
        const top = second.value(conditions.bit() ? 'top' : 'minus');
        return { to: TO_AFFINE, set: { ...assign(XY, '', r0), top, bottom: second.value('bottom') } };
      };
    },
  },
  conversion(`I = top / bottom${UNSCALE}`, {}),
];

/** R1 − R0 is P, so the chord through R1 and −R0 leads to P under the present Z. */
function ladderZ(pass: Pass): bigint {
  const { read, bit, curve } = pass;
  const [Xa, Ya, Xb, Yb] = [read('Xa'), read('Ya'), read('Xb'), read('Yb')];
  const slope = (Ya + Yb) * modInverse(Xa - Xb, curve.p);
  const X = mod(slope * slope - Xa - Xb, curve.p);
  return zOf(pass, X, (slope * (Xa - X) - Ya) * (bit === 1n ? 1n : -1n));
}

/** Point b is P with the sign of the bit in hand. Its other sign is worked out too, and the exit picks. */
function signedExit({ point, value }: Applied, minus: Value, conditions: Conditions): Exit {
  const wantsPlus = conditions.isLastBit() || conditions.nextBit();
  const set = {
    ...assign(XY, 'a', point('3')),
    Xb: value('X4'),
    Yb: conditions.bit() === wantsPlus ? value('Y4') : minus,
  };
  return { ...nextBit(DOUBLE_AND_ADD, conditions), set };
}

const signedBlocks: readonly BlockSource[] = [
  {
    ...SET_UP,
    build(builder) {
      const tripled = triple(builder, false);
      const minus = builder.apply('Y5 = -Y4', { Y4: tripled.value('Y4') }, 'ZADDU')('Y5');
      return (conditions) => {
        tripled.check(conditions);
        return signedExit(tripled, minus, conditions);
      };
    },
  },
  {
    name: DOUBLE_AND_ADD,
    title: 'Doubling-addition of ±P (ZDAU)',
    role: 'loop',
    build(builder) {
      const step = applyXY(builder, `${ZDAU}\nY5 = -Y4`, operands(A, B));
      return (conditions) => {
        conditions.require([step.value('E'), step.value('E2')], SHARED_X);
        return signedExit(step, step.value('Y5'), conditions);
      };
    },
  },
  conversion(`I = yP*Xb / (xP*Yb)${UNSCALE}`, assign(XY, '', A), true),
  subtractP,
];

export const XY_ONLY_PROGRAMS: readonly Program[] = [
  {
    coords,
    formulas: {
      id: 'zacau',
      title: 'ZACAU',
      summary: 'A conjugate addition and an addition with update, merged: 14 products a bit.',
      source: 'Baldwin 2013, Algorithms 22 and 44',
    },
    method: LADDER,
    blocks: ladderBlocks,
    planScalar: (task) => topBitSet(withNonZeroX(task), 1),
    heldPoints: (pass) => sharingZ(pass, ladderHoldings(pass), ladderZ(pass)),
  },
  {
    coords,
    formulas: {
      id: 'zdau',
      title: 'ZDAU',
      summary: 'One doubling-addition with update, without Z: 14 products a bit.',
      source: 'Baldwin 2013, Algorithms 23 and 43',
    },
    method: {
      id: 'signed-digit',
      title: 'Signed digits',
      summary: 'From the top bit of an odd k down: double, then add P for a 1 and subtract it for a 0.',
      regular: true,
      invariant: 'R0 = (the bits of k so far, then a 1)·P and R1 = ±P',
    },
    blocks: signedBlocks,
    planScalar: (task) => oddScalar(withNonZeroX(task), 'top bit first'),
    heldPoints(pass) {
      const sign = 2n * pass.bit - 1n;
      const holdings = [
        { label: 'R0', suffix: 'a', multiple: (pass.k >> pass.index) | 1n },
        { label: 'R1', suffix: 'b', multiple: sign },
      ];
      return sharingZ(pass, holdings, zOf(pass, pass.read('Xb'), sign * pass.read('Yb')));
    },
  },
];
