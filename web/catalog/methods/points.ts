import { itemAt } from '../../math/lists';
import type { BlockBuilder, Conditions, Value } from '../blocks';
import type { GroupLaw } from '../formulas/law';

/** A point inside a block: one value for each coordinate. */
export type PointValue = readonly Value[];

/** Which point an operation really yields, once the zero flags are known. */
export interface Outcome {
  readonly point: PointValue;
  readonly exception?: string;
}

/** The addition met P = Q, where its formula gives 0/0. */
export const SAME_POINT =
  'The two points are equal, so there is no chord through them: the core doubles instead.';

/** Point arithmetic within one block, with the exceptional cases that each operation can meet. */
export class Points {
  constructor(
    private readonly law: GroupLaw,
    private readonly builder: BlockBuilder,
  ) {}

  /** The variables of the point with this suffix: X0, Y0, Z0. */
  named(suffix: string): string[] {
    return this.law.system.names.map((name) => name + suffix);
  }

  /** The renaming that makes `point` the one with this suffix. */
  assign(suffix: string, point: PointValue): Record<string, Value> {
    return Object.fromEntries(this.named(suffix).map((name, index) => [name, itemAt(point, index)]));
  }

  copy(point: PointValue, suffix: string): PointValue {
    return this.named(suffix).map((name, index) => this.builder.copy(itemAt(point, index), name));
  }

  isInfinite(point: PointValue, conditions: Conditions): boolean {
    const { names, weight } = this.law.system;
    return conditions.isZero(itemAt(point, names.indexOf(weight)));
  }

  double(point: PointValue, part?: string): (conditions: Conditions) => Outcome {
    const doubled = this.named('3').map(this.builder.apply(this.law.double, this.assign('1', point), part));
    return (conditions) => {
      if (this.isInfinite(point, conditions))
        return { point, exception: 'The point is at infinity, and doubling leaves it there.' };
      if (!conditions.isZero(itemAt(point, 1))) return { point: doubled };
      return {
        point: doubled,
        exception: 'The point has y = 0, so its tangent is vertical and its double is at infinity.',
      };
    };
  }

  add(
    first: PointValue,
    second: PointValue,
    part?: string,
  ): (conditions: Conditions) => Outcome | typeof SAME_POINT {
    const value = this.builder.apply(
      this.law.add,
      { ...this.assign('1', first), ...this.assign('2', second) },
      part,
    );
    const sum = this.named('3').map(value);
    const selected =
      'One point is at infinity, so the core drops the computed sum and takes the other point.';
    return (conditions) => {
      if (this.isInfinite(first, conditions)) return { point: second, exception: selected };
      if (second !== this.law.system.base && this.isInfinite(second, conditions))
        return { point: first, exception: selected };
      if (!conditions.isZero(value(this.law.differences.x))) return { point: sum };
      if (conditions.isZero(value(this.law.differences.y))) return SAME_POINT;
      return {
        point: sum,
        exception: 'The points are opposite, so their chord is vertical and their sum is at infinity.',
      };
    };
  }
}
