import type { BlockSource } from '../blocks';
import type { GroupLaw } from '../formulas/law';
import { DOUBLE_INSTEAD, doubleInstead, nextBit, toAffine, type GeneralMethod } from './general';
import { Points, SAME_POINT } from './points';
import { fixedLength } from './scalar';

const STEP = 'double + add';
// Q runs through P, 2P, 4P, … and R collects those whose bit is set.
const POWER = 'q';
const SUM = 'r';

const setUp = (law: GroupLaw): BlockSource => ({
  name: 'set up',
  title: 'Set-up',
  role: 'setup',
  build(builder) {
    const points = new Points(law, builder);
    const set = {
      ...points.assign(POWER, points.copy(law.system.base, POWER)),
      ...points.assign(SUM, points.copy(law.system.neutral, SUM)),
    };
    return () => ({ to: STEP, set });
  },
});

const step = (law: GroupLaw): BlockSource => ({
  name: STEP,
  title: 'Doubling beside an addition',
  role: 'loop',
  build(builder) {
    const points = new Points(law, builder);
    const doubled = points.double(points.named(POWER), 'doubling');
    const sum = points.add(points.named(POWER), points.named(SUM), 'addition');
    return (conditions) => {
      const power = doubled(conditions);
      const set = points.assign(POWER, power.point);
      if (!conditions.bit()) return { ...nextBit(STEP, conditions), set, exception: power.exception };
      const outcome = sum(conditions);
      if (outcome === SAME_POINT) return { to: DOUBLE_INSTEAD, set, exception: SAME_POINT };
      return {
        ...nextBit(STEP, conditions),
        set: { ...set, ...points.assign(SUM, outcome.point) },
        exception: outcome.exception ?? power.exception,
      };
    };
  },
});

/** Javeed 2016, Algorithm 12. */
export const alwaysAdd: GeneralMethod = {
  id: 'daa',
  title: 'Always add',
  summary:
    'From the low bit of k up: double and add side by side, and keep the sum only where the bit is set.',
  regular: true,
  blocks: (law) => [setUp(law), step(law), doubleInstead(law, SUM, STEP), toAffine(law, SUM)],
  planScalar: (task) => fixedLength(task, 'low bit first'),
};
