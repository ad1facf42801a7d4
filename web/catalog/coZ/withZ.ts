import type { BlockSource } from '../blocks';
import { DBLU, DBLU_Z, ZADD_Z, ZADDC, ZADDU, ZDAU, ZDAU_Z } from '../formulas/coZ';
import { jacobian } from '../formulas/jacobian';
import { DOUBLE_AND_ADD } from '../methods/general';
import { JOYE, joyeHoldings, LADDER, LADDER_STEP, ladderHoldings } from '../methods/ladders';
import { onward, pairOf, TO_AFFINE, type PairLoop } from '../methods/names';
import { oddScalar, topBitSet } from '../methods/scalar';
import type { Coordinates, Formulas, Program } from '../program';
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
  XY,
} from './shared';

const coords: Coordinates = {
  id: 'co-z',
  title: 'Co-Z',
  summary: 'Two Jacobian points that share one Z, which makes their addition cheap.',
  form: 'weierstrass',
};

const zaddc: Formulas = {
  id: 'zaddc',
  title: 'ZADDC and ZADDU',
  summary:
    'A conjugate addition, which also gives the difference, and an addition with update: 16 products a bit.',
  source: 'Baldwin 2013, Algorithms 18, 20, 38 and 39',
};

const zdau: Formulas = {
  id: 'zdau',
  title: 'ZDAU',
  summary: 'One doubling-addition with update: 16 products a bit, with more of them squares.',
  source: 'Baldwin 2013, Algorithms 21 and 43',
};

const FROM_A = { X1: 'Xa', Y1: 'Ya', Z1: 'Z' };
const LADDER_LOOP: PairLoop = { coordinates: XY, step: LADDER_STEP, after: TO_AFFINE, r1DoublesOn: true };
const JOYE_LOOP: PairLoop = { coordinates: XY, step: DOUBLE_AND_ADD, after: TO_AFFINE, r1DoublesOn: false };
const ADDITIONS = { ZADDC, ZADDU };

/** Two additions in a row. The second adds the first one's two results, and gives the new a and b. */
function twoAdditions(
  loop: PairLoop,
  title: string,
  order: readonly [keyof typeof ADDITIONS, keyof typeof ADDITIONS],
): BlockSource {
  return {
    name: loop.step,
    title,
    role: 'loop',
    build(builder) {
      const first = applyXY(builder, `${ADDITIONS[order[0]]}\n${ZADD_Z}`, operands(A, B), order[0]);
      const inputs = { ...operands(first.point('3'), first.point('4')), Z: first.value('Z3') };
      const second = applyXY(builder, `${ADDITIONS[order[1]]}\n${ZADD_Z}`, inputs, order[1]);
      return (conditions) => {
        conditions.require([first.value('E'), second.value('E')], SHARED_X);
        const pair = pairOf(loop, conditions, second.point('3'), second.point('4'));
        return onward(loop, conditions, pair, { Z: second.value('Z3') });
      };
    },
  };
}

const ladderStart: BlockSource = {
  ...SET_UP,
  build(builder) {
    const { point, value } = applyXY(builder, `${DBLU}\n${DBLU_Z}`);
    return (conditions) => {
      conditions.require(['yP'], VERTICAL_TANGENT);
      return onward(LADDER_LOOP, conditions, [point('4'), point('3')], { Z: value('Z3') });
    };
  },
};

/** The tripling is the step for bit 1. */
const joyeStart: BlockSource = {
  ...SET_UP,
  build(builder) {
    const tripled = triple(builder, true);
    return (conditions) => {
      tripled.check(conditions);
      const pair = pairOf(JOYE_LOOP, conditions, tripled.point('3'), tripled.point('4'));
      return onward(JOYE_LOOP, conditions, pair, { Z: tripled.value('Z3') });
    };
  },
};

const doublingAddition: BlockSource = {
  name: DOUBLE_AND_ADD,
  title: 'Doubling-addition with update (ZDAU)',
  role: 'loop',
  build(builder) {
    const { point, value } = applyXY(builder, `${ZDAU}\n${ZDAU_Z}`, operands(A, B));
    return (conditions) => {
      conditions.require([value('E'), value('E2')], SHARED_X);
      return onward(JOYE_LOOP, conditions, pairOf(JOYE_LOOP, conditions, point('3'), point('4')), {
        Z: value('Z3'),
      });
    };
  },
};

function joyeProgram(formulas: Formulas, step: BlockSource): Program {
  return {
    coords,
    formulas,
    method: JOYE,
    blocks: [joyeStart, step, conversion(jacobian.toAffine, FROM_A, true), subtractP],
    planScalar: (task) => oddScalar(task, 'low bit first'),
    heldPoints: (pass) => sharingZ(pass, joyeHoldings(pass), pass.read('Z')),
  };
}

export const CO_Z_PROGRAMS: readonly Program[] = [
  {
    coords,
    formulas: zaddc,
    method: LADDER,
    blocks: [
      ladderStart,
      twoAdditions(LADDER_LOOP, 'Ladder step', ['ZADDC', 'ZADDU']),
      conversion(jacobian.toAffine, FROM_A),
    ],
    planScalar: (task) => topBitSet(task),
    heldPoints: (pass) => sharingZ(pass, ladderHoldings(pass), pass.read('Z')),
  },
  joyeProgram(zaddc, twoAdditions(JOYE_LOOP, 'Doubling-addition', ['ZADDU', 'ZADDC'])),
  joyeProgram(zdau, doublingAddition),
];
