import { indices, itemAt } from '../../math/lists';
import type { Lifetime, Operation, Placement, ScheduledOperation } from '../types';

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

/** Why an operation starts when it does. Cycles count from the block's first. */
export interface Timing {
  /** When its operands are ready. */
  readonly earliest: number;
  /** Any later and the block grows, even if what follows moves too, in the same order on each unit. */
  readonly latest: number;
  /** How much later than now it could start. */
  readonly slack: number;
  /** The operand that came last, or the operation that held its unit after that. */
  readonly wait?: { readonly kind: 'operand' | 'unit'; readonly other: number };
  /** The cycles for which it could have started, and did not. */
  readonly idle: number;
}

function finishOf({ start, cycles }: ScheduledOperation): number {
  return start + cycles;
}

function latestStarts(ops: readonly ScheduledOperation[]): number[] {
  const end = Math.max(...ops.map(finishOf));
  const latest = ops.map(() => end);
  for (const op of ops.toSorted((a, b) => b.start - a.start)) {
    const followers = ops.filter(
      ({ after, unit, start }) => after.includes(op.id) || (unit === op.unit && start > op.start),
    );
    latest[op.id] = Math.min(end, ...followers.map(({ id }) => itemAt(latest, id))) - op.cycles;
  }
  return latest;
}

export function timingOf(ops: readonly ScheduledOperation[], id: number): Timing {
  const { after, unit, start } = itemAt(ops, id);
  const lastOf = (some: ScheduledOperation[]): ScheduledOperation | undefined =>
    some.sort((a, b) => finishOf(b) - finishOf(a))[0];
  const operand = lastOf(after.map((before) => itemAt(ops, before)));
  const holder = lastOf(ops.filter((other) => other.unit === unit && other.start < start));
  const earliest = operand ? finishOf(operand) : 0;
  const isHeldUp = holder !== undefined && finishOf(holder) > earliest;
  const cause = isHeldUp ? holder : operand;
  const latest = itemAt(latestStarts(ops), id);
  return {
    earliest,
    latest,
    slack: latest - start,
    wait: cause && { kind: isHeldUp ? 'unit' : 'operand', other: cause.id },
    idle: start - (cause ? finishOf(cause) : 0),
  };
}

/** How many registers hold a value that is still needed, in each cycle from the block's first to its exit. */
export function liveCounts(lifetimes: readonly Lifetime[], length: number): number[] {
  return indices(length + 1).map(
    (cycle) => lifetimes.filter(({ from, to }) => from <= cycle && cycle <= to).length,
  );
}
