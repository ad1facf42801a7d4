import { bisectLeft, bisectRight } from 'd3-array';

/** A way to move through a run. Both functions return a cycle within the run. */
export interface StepUnit {
  readonly id: string;
  readonly label: string;
  next(cycle: number): number;
  previous(cycle: number): number;
}

export function cycleUnit(lastCycle: number): StepUnit {
  return {
    id: 'cycle',
    label: 'Cycle',
    next: (cycle) => Math.min(cycle + 1, lastCycle),
    previous: (cycle) => Math.max(cycle - 1, 0),
  };
}

/** A unit that stops at these cycles, given in ascending order, and at both ends of the run. */
export function unitOfStops(
  id: string,
  label: string,
  stops: readonly number[],
  lastCycle: number,
): StepUnit {
  return {
    id,
    label,
    next: (cycle) => stops[bisectRight(stops, cycle)] ?? lastCycle,
    previous: (cycle) => stops[bisectLeft(stops, cycle) - 1] ?? 0,
  };
}

/** In steps a second. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 1000, Infinity];

export function speedLabel(speed: number): string {
  if (speed === Infinity) return 'Flat out';
  return speed < 1 ? `1 in ${1 / speed} s` : `${speed} / s`;
}

/** Flat out, a run takes no longer than this. */
const FLAT_OUT_SECONDS = 3;

export interface Playhead {
  readonly cycle: number;
  /** The fraction of a step that has fallen due but has not been taken. */
  readonly owed: number;
}

/** Where playing for some seconds leads. */
export function advance(
  from: Playhead,
  seconds: number,
  speed: number,
  unit: StepUnit,
  lastCycle: number,
): Playhead {
  if (speed === Infinity) {
    const stride = Math.floor((lastCycle * seconds) / FLAT_OUT_SECONDS);
    return { cycle: unit.next(Math.min(from.cycle + stride, lastCycle)), owed: 0 };
  }
  let { cycle } = from;
  let owed = from.owed + seconds * speed;
  for (; owed >= 1; owed -= 1) cycle = unit.next(cycle);
  return { cycle, owed };
}
