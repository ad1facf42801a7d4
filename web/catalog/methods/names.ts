import { itemAt } from '../../math/lists';
import type { Conditions, Exit, Value } from '../blocks';

/** A point inside a block: one value for each coordinate. */
export type PointValue = readonly Value[];
export type Assignment = Readonly<Record<string, Value>>;

export const TO_AFFINE = 'to affine';
export const RESULT = { kind: 'values', names: ['xR', 'yR'] } as const;

/** The variables of the point with this suffix: X1, Y1, Z1. */
export function named(coordinates: readonly string[], suffix: string): string[] {
  return coordinates.map((name) => name + suffix);
}

/** The renaming that makes `point` the one with this suffix. */
export function assign(coordinates: readonly string[], suffix: string, point: PointValue): Assignment {
  return Object.fromEntries(named(coordinates, suffix).map((name, index) => [name, itemAt(point, index)]));
}

/** Goes round again on the next bit, or on to the conversion. */
export function nextBit(loop: string, conditions: Conditions): Exit {
  return conditions.isLastBit() ? { to: TO_AFFINE } : { to: loop, advance: true };
}

/** The registers R0 and R1 of a ladder or of Joye's method. */
export type Pair = readonly [r0: PointValue, r1: PointValue];

/**
 * One block serves both values of the bit: it always doubles the point with the suffix a, and the exits
 * decide by renaming which of R0 and R1 that is. The other has the suffix b. After the loop, a is R0.
 */
export interface PairLoop {
  readonly coordinates: readonly string[];
  readonly step: string;
  readonly after: string;
  /** The value of the bit for which R1 is the one doubled. */
  readonly r1DoublesOn: boolean;
}

export function route(coordinates: readonly string[], [r0, r1]: Pair, isR1First: boolean): Assignment {
  return {
    ...assign(coordinates, 'a', isR1First ? r1 : r0),
    ...assign(coordinates, 'b', isR1First ? r0 : r1),
  };
}

/** R0 and R1, from the new values of a and b. */
export function pairOf(
  { r1DoublesOn }: PairLoop,
  conditions: Conditions,
  a: PointValue,
  b: PointValue,
): Pair {
  return conditions.bit() === r1DoublesOn ? [b, a] : [a, b];
}

/** Leaves for the next bit's step, or the end. `shared` sets what belongs to neither point. */
export function onward(loop: PairLoop, conditions: Conditions, pair: Pair, shared: Assignment = {}): Exit {
  const { coordinates, step, after, r1DoublesOn } = loop;
  if (conditions.isLastBit()) return { to: after, set: { ...shared, ...route(coordinates, pair, false) } };
  const set = { ...shared, ...route(coordinates, pair, conditions.nextBit() === r1DoublesOn) };
  return { to: step, advance: true, set };
}
