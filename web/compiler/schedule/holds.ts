// What an operation of a finished schedule holds, and so what stands in another's way. Editing and explaining share it.
import { itemAt } from '../../math/lists';
import type { Placement, UnitName } from '../types';
import { firstStart, handOverCycles, intervalOf, type Problem, READ_CYCLES } from './problem';

/** A legal schedule, with the problem that it solves. */
export interface Draft {
  readonly problem: Problem;
  readonly placement: Placement;
}

export type Port = 'read' | 'write';

/** A unit or a port, from cycle `from` up to but not including `to`. */
export interface Hold {
  readonly lane: UnitName | Port;
  readonly from: number;
  readonly to: number;
}

/** Its unit comes first. */
export function holdsOf(problem: Problem, id: number, unit: UnitName, start: number): Hold[] {
  const job = itemAt(problem.jobs, id);
  const own = { lane: unit, from: start, to: start + intervalOf(problem, job) };
  if (!problem.hasPorts) return [own];
  return [
    own,
    { lane: 'read', from: start - READ_CYCLES, to: start },
    { lane: 'write', from: start + job.cycles, to: start + job.cycles + 1 },
  ];
}

/** The starts, from `from` up to but not including `to`, at which an operation would want what `other` holds. */
export interface Obstacle {
  readonly kind: 'unit' | Port;
  readonly other: number;
  readonly from: number;
  readonly to: number;
}

/** What `others` put in the way of an operation on this unit, in order of time. */
export function obstaclesTo(
  { problem, placement: { starts, units } }: Draft,
  id: number,
  unit: UnitName,
  others: readonly number[] = [...starts.keys()].filter((other) => other !== id),
): Obstacle[] {
  const wanted = holdsOf(problem, id, unit, 0);
  const obstacles: Obstacle[] = [];
  for (const other of others) {
    for (const { lane, from, to } of holdsOf(problem, other, itemAt(units, other), itemAt(starts, other))) {
      const own = wanted.find((hold) => hold.lane === lane);
      const kind = lane === 'read' || lane === 'write' ? lane : 'unit';
      if (own) obstacles.push({ kind, other, from: from - own.to + 1, to: to - own.from });
    }
  }
  return obstacles.sort((a, b) => a.from - b.from);
}

/** The first start from `from` on that meets no obstacle. */
export function firstClear(obstacles: readonly Obstacle[], from: number): number {
  return obstacles.reduce((start, each) => (each.from <= start ? Math.max(start, each.to) : start), from);
}

/** The cycles from an operation's start until one that needs its result can start. */
export function leadOf(problem: Problem, id: number): number {
  return itemAt(problem.jobs, id).cycles + handOverCycles(problem);
}

/** The first start that an operation's operands allow. */
export function earliestStart(problem: Problem, starts: readonly number[], id: number): number {
  const ready = itemAt(problem.jobs, id).after.map(
    (before) => itemAt(starts, before) + leadOf(problem, before),
  );
  return Math.max(firstStart(problem), ...ready);
}

/** When the operations that are ahead of this one on its unit have let go of it. */
export function unitFreeAt(draft: Draft, id: number, ahead: readonly number[]): number {
  const obstacles = obstaclesTo(draft, id, itemAt(draft.placement.units, id), ahead);
  return Math.max(0, ...obstacles.flatMap(({ kind, to }) => (kind === 'unit' ? to : [])));
}
