import type { BlockSource, Conditions, Exit } from '../blocks';
import type { GroupLaw } from '../formulas/law';
import type { Method, ScalarPlan, Task } from '../program';
import { Points } from './points';

/** A method that works with any doubling and addition. */
export interface GeneralMethod extends Method {
  blocks(law: GroupLaw): BlockSource[];
  planScalar(task: Task): ScalarPlan;
}

export const TO_AFFINE = 'to affine';
export const DOUBLE_INSTEAD = 'double instead';

/** Goes round again on the next bit, or on to the conversion. */
export function nextBit(loop: string, conditions: Conditions): Exit {
  return conditions.isLastBit() ? { to: TO_AFFINE } : { to: loop, advance: true };
}

/** Mends an addition of equal points, by doubling the point with this suffix. */
export function doubleInstead(law: GroupLaw, suffix: string, loop: string): BlockSource {
  return {
    name: DOUBLE_INSTEAD,
    title: 'Doubling in place of an addition',
    role: 'exception',
    build(builder) {
      const points = new Points(law, builder);
      const doubled = points.double(points.named(suffix));
      return (conditions) => {
        const { point, exception } = doubled(conditions);
        return { ...nextBit(loop, conditions), set: points.assign(suffix, point), exception };
      };
    },
  };
}

/** Converts the point with this suffix. At infinity the division runs all the same, so the time is constant. */
export function toAffine(law: GroupLaw, suffix: string): BlockSource {
  return {
    name: TO_AFFINE,
    title: 'Conversion to affine coordinates',
    role: 'finish',
    build(builder) {
      const points = new Points(law, builder);
      const point = points.named(suffix);
      const value = builder.apply(law.system.toAffine, points.assign('1', point));
      const set = { xR: value('xR'), yR: value('yR') };
      return (conditions) =>
        points.isInfinite(point, conditions)
          ? {
              to: { kind: 'infinity' },
              set,
              exception: 'The result is the point at infinity, which has no x or y.',
            }
          : { to: { kind: 'values', names: ['xR', 'yR'] }, set };
    },
  };
}
