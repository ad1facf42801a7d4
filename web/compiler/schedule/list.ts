import { indices, itemAt } from '../../math/lists';
import type { UnitKind } from '../types';
import { chainLengths, isPlain, type Problem } from './problem';
import { sharedListSchedule } from './shared';

/** Whenever a unit is free, starts the ready job with the longest chain ahead of it. */
export function listSchedule(problem: Problem): number[] {
  if (!isPlain(problem)) return sharedListSchedule(problem);
  const { jobs, units } = problem;
  const urgency = chainLengths(problem);
  const starts = jobs.map(() => Infinity);
  const finish = (id: number): number => itemAt(starts, id) + itemAt(jobs, id).cycles;
  let waiting = indices(jobs.length).sort((a, b) => itemAt(urgency, b) - itemAt(urgency, a));
  let running: number[] = [];

  for (let now = 0; waiting.length > 0; now = Math.min(...running.map(finish))) {
    running = running.filter((id) => finish(id) > now);
    const isFree = (unit: UnitKind): boolean =>
      running.filter((id) => itemAt(jobs, id).unit === unit).length < units[unit];
    for (const id of waiting) {
      const { unit, after } = itemAt(jobs, id);
      if (!after.every((before) => finish(before) <= now) || !isFree(unit)) continue;
      starts[id] = now;
      running.push(id);
    }
    waiting = waiting.filter((id) => starts[id] === Infinity);
  }
  return starts;
}
