import { greatest, groups, pairs, sort } from 'd3-array';
import { indices, itemAt } from '../../math/lists';
import type { Lifetime, Machine, Operation, Placement, ScheduledOperation } from '../types';
import { type Draft, earliestStart, firstClear, holdsOf, leadOf, type Obstacle, obstaclesTo } from './holds';
import { makespan, problemOf } from './problem';

export type Kin = 'ancestor' | 'descendant';

/** The operations that this one needs, and those that need it, however indirectly. */
export function kinOf(operations: readonly Operation[], id: number | undefined): ReadonlyMap<number, Kin> {
  const kin = new Map<number, Kin>();
  const isInLine = (other: number, side: Kin): boolean => other === id || kin.get(other) === side;
  for (const op of operations)
    if (op.after.some((before) => isInLine(before, 'descendant'))) kin.set(op.id, 'descendant');
  for (const op of operations.toReversed())
    if (isInLine(op.id, 'ancestor')) for (const before of op.after) kin.set(before, 'ancestor');
  return kin;
}

export function placementOf(ops: readonly ScheduledOperation[]): Placement {
  return { starts: ops.map(({ start }) => start), units: ops.map(({ unit }) => unit) };
}

export function draftOf(ops: readonly ScheduledOperation[], machine: Machine): Draft {
  return { problem: problemOf(ops, machine), placement: placementOf(ops) };
}

/** Why an operation starts when it does. Cycles count from the block's first. */
export interface Timing {
  /** The first start that its operands allow. */
  readonly earliest: number;
  /** Any later and the block grows, even if what follows moves too, in the same order on each unit and port. */
  readonly latest: number;
  /** How much later than now it could start. */
  readonly slack: number;
  /** The operand that came last, or the operation that held its unit or a port after that. */
  readonly wait?: { readonly kind: 'operand' | Obstacle['kind']; readonly other: number };
  /** The cycles for which it could have started, and did not. */
  readonly idle: number;
}

function latestStarts({ problem, placement: { starts, units } }: Draft): number[] {
  const holds = starts.flatMap((start, id) =>
    holdsOf(problem, id, itemAt(units, id), start).map((hold) => ({ ...hold, id, start })),
  );
  // Each says that `next` starts at least `gap` after `id`. On the write port, that can be negative.
  const rules = [
    ...problem.jobs.flatMap(({ after }, next) => after.map((id) => ({ id, next, gap: leadOf(problem, id) }))),
    ...groups(holds, ({ lane }) => lane).flatMap(([, sharing]) =>
      pairs(
        sort(sharing, ({ from }) => from),
        (one, other) => ({
          id: one.id,
          next: other.id,
          gap: one.to - one.start - (other.from - other.start),
        }),
      ),
    ),
  ].sort((a, b) => itemAt(starts, b.id) - itemAt(starts, a.id));

  const end = makespan(problem, starts);
  const latest = problem.jobs.map(({ cycles }) => end - cycles);
  for (let before = ''; before !== String(latest);) {
    before = String(latest);
    for (const { id, next, gap } of rules)
      latest[id] = Math.min(itemAt(latest, id), itemAt(latest, next) - gap);
  }
  return latest;
}

export function timingOf(draft: Draft, id: number): Timing {
  const { problem, placement } = draft;
  const start = itemAt(placement.starts, id);
  const earliest = earliestStart(problem, placement.starts, id);
  const operand = greatest(
    itemAt(problem.jobs, id).after,
    (before) => itemAt(placement.starts, before) + leadOf(problem, before),
  );
  const passed = obstaclesTo(draft, id, itemAt(placement.units, id)).filter(({ to }) => to <= start);
  const holder = passed.findLast(({ kind }) => kind === 'unit');
  const ready = Math.max(earliest, holder?.to ?? 0);
  const possible = firstClear(passed, ready);
  const obstacle = possible > ready ? passed.find(({ to }) => to === possible) : ready > earliest && holder;
  const latest = itemAt(latestStarts(draft), id);
  return {
    earliest,
    latest,
    slack: latest - start,
    wait: obstacle
      ? { kind: obstacle.kind, other: obstacle.other }
      : operand === undefined
        ? undefined
        : { kind: 'operand', other: operand },
    idle: start - possible,
  };
}

/** How many registers hold a value that is still needed, in each cycle from the block's first to its exit. */
export function liveCounts(lifetimes: readonly Lifetime[], length: number): number[] {
  return indices(length + 1).map(
    (cycle) => lifetimes.filter(({ from, to }) => from <= cycle && cycle <= to).length,
  );
}
