import { indices, itemAt } from '../../math/lists';
import type { SchedulerName, UnitName } from '../types';
import { lowerBound } from './bounds';
import { listSchedule } from './list';
import type { Problem } from './problem';

/** The default comes first. */
export const SCHEDULERS: readonly SchedulerName[] = ['list'];

export interface Schedule {
  readonly starts: readonly number[];
  readonly units: readonly UnitName[];
  readonly lowerBound: number;
}

/** Each product goes to the lowest-numbered multiplier that is free. */
function assignUnits({ jobs }: Problem, starts: readonly number[]): UnitName[] {
  const units: UnitName[] = [];
  const freeAt: number[] = [];
  for (const id of indices(jobs.length).sort((a, b) => itemAt(starts, a) - itemAt(starts, b))) {
    const { unit, cycles } = itemAt(jobs, id);
    if (unit === 'mul') {
      let free = 0;
      while ((freeAt[free] ?? 0) > itemAt(starts, id)) free++;
      freeAt[free] = itemAt(starts, id) + cycles;
      units[id] = `mul${free}`;
    } else {
      units[id] = unit;
    }
  }
  return units;
}

export function scheduleBlock(problem: Problem): Schedule {
  const starts = listSchedule(problem);
  return { starts, units: assignUnits(problem, starts), lowerBound: lowerBound(problem) };
}
