import { itemAt } from '../../math/lists';
import type { BlockSource } from '../blocks';
import type { GroupLaw } from '../formulas/law';
import type { Method, Pass } from '../program';
import {
  DOUBLE_AND_ADD,
  DOUBLE_INSTEAD,
  doubleInstead,
  setUp,
  toAffine,
  type GeneralMethod,
  type Holding,
} from './general';
import { onward, pairOf, route, TO_AFFINE, type PairLoop } from './names';
import { Points, SAME_POINT } from './points';
import { fixedLength } from './scalar';

export const LADDER_STEP = 'ladder step';

export const LADDER: Method = {
  id: 'ladder',
  title: 'Montgomery ladder',
  summary:
    'From the top bit of k down: add R0 and R1, and double the one that the bit names. No work is a dummy.',
  regular: true,
  invariant: 'R1 − R0 = P',
};

export const JOYE: Method = {
  id: 'joye',
  title: 'Joye’s double-add',
  summary: 'From the low bit of k up: double one of R0 and R1, and add the other to it. No work is a dummy.',
  regular: true,
  invariant: 'R0 + R1 = 2ⁱ·P',
};

function pairHoldings(multiples: readonly [bigint, bigint], isR1First: boolean): Holding[] {
  return [
    { label: 'R0', suffix: isR1First ? 'b' : 'a', multiple: multiples[0] },
    { label: 'R1', suffix: isR1First ? 'a' : 'b', multiple: multiples[1] },
  ];
}

export function ladderHoldings({ k, index, bit }: Pass): Holding[] {
  const done = k >> (index + 1n);
  return pairHoldings([done, done + 1n], bit === 1n);
}

export function joyeHoldings({ k, index, bit }: Pass): Holding[] {
  const done = k % (1n << index);
  return pairHoldings([done, (1n << index) - done], bit === 0n);
}

function start(law: GroupLaw, { coordinates, step, r1DoublesOn }: PairLoop): BlockSource {
  return setUp(law, { 0: 'neutral', 1: 'base' }, (conditions, _, copies) => ({
    to: step,
    set: route(coordinates, [itemAt(copies, 0), itemAt(copies, 1)], conditions.bit() === r1DoublesOn),
  }));
}

/** Baldwin 2013, Algorithm 16. */
export const ladder: GeneralMethod = {
  ...LADDER,
  blocks(law) {
    const loop = { coordinates: law.system.names, step: LADDER_STEP, after: TO_AFFINE, r1DoublesOn: true };
    const step: BlockSource = {
      name: LADDER_STEP,
      title: 'Ladder step',
      role: 'loop',
      build(builder) {
        const points = new Points(law, builder);
        const doubled = points.double(points.named('a'), 'doubling');
        const sum = points.addDistinct(points.named('a'), points.named('b'), 'addition');
        return (conditions) => {
          const [a, b] = [doubled(conditions), sum(conditions)];
          const exit = onward(loop, conditions, pairOf(loop, conditions, a.point, b.point));
          return { ...exit, exception: b.exception ?? a.exception };
        };
      },
    };
    return [start(law, loop), step, toAffine(law, 'a')];
  },
  planScalar: (task) => fixedLength(task, 'top bit first'),
  holdings: ladderHoldings,
};

/** Baldwin 2013, Algorithm 17. */
export const joye: GeneralMethod = {
  ...JOYE,
  blocks(law) {
    const loop = {
      coordinates: law.system.names,
      step: DOUBLE_AND_ADD,
      after: TO_AFFINE,
      r1DoublesOn: false,
    };
    const leave: Parameters<typeof doubleInstead>[2] = (conditions, point, points) =>
      onward(loop, conditions, pairOf(loop, conditions, point, points.named('b')));
    const step: BlockSource = {
      name: DOUBLE_AND_ADD,
      title: 'Doubling, then an addition',
      role: 'loop',
      build(builder) {
        const points = new Points(law, builder);
        const { doubled, sum } = points.doubleThenAdd(points.named('a'), points.named('b'));
        return (conditions) => {
          const outcome = sum(conditions);
          if (outcome !== SAME_POINT)
            return { ...leave(conditions, outcome.point, points), exception: outcome.exception };
          return {
            to: DOUBLE_INSTEAD,
            set: points.assign('a', doubled(conditions).point),
            exception: SAME_POINT,
          };
        };
      },
    };
    return [start(law, loop), step, ...doubleInstead(law, 'a', leave), toAffine(law, 'a')];
  },
  planScalar: (task) => fixedLength(task, 'low bit first'),
  holdings: joyeHoldings,
};
