import { indices, itemAt } from '../../math/lists';
import type { Operation, Placement, UnitName } from '../types';
import { type Clash, clashesOf, describeClash, latestStart } from './edits';
import { makespan, type Problem } from './problem';

/** A legal schedule that is being edited. */
export interface Draft {
  readonly problem: Problem;
  readonly placement: Placement;
}

/** Where the user wants an operation, legal or not. */
export interface Move {
  readonly id: number;
  readonly unit: UnitName;
  readonly start: number;
}

/** A run of legal starts, both ends included. */
export interface Opening {
  readonly from: number;
  readonly to: number;
}

export type Nudge = 'earlier' | 'later' | 'up' | 'down' | 'cycle earlier' | 'cycle later';

export function applyMove({ starts, units }: Placement, { id, unit, start }: Move): Placement {
  return { starts: starts.with(id, start), units: units.with(id, unit) };
}

/** What the move breaks, a dependency before a busy unit. */
export function clashOf({ problem, placement }: Draft, move: Move): Clash | undefined {
  const moved = applyMove(placement, move);
  const finish = ({ other }: Clash): number =>
    itemAt(moved.starts, other) + itemAt(problem.jobs, other).cycles;
  const clashes = clashesOf(problem, moved).sort((a, b) => finish(b) - finish(a));
  return clashes.find(({ kind }) => kind === 'operand') ?? clashes[0];
}

export function unitsFor({ jobs, units }: Problem, id: number): UnitName[] {
  const { unit } = itemAt(jobs, id);
  return unit === 'mul' ? indices(units.mul).map((index): UnitName => `mul${index}`) : [unit];
}

/** Where on a unit an operation can start while all others stay put, in order of time. */
export function openingsOf({ problem, placement }: Draft, id: number, unit: UnitName): Opening[] {
  const { jobs } = problem;
  const { cycles, after } = itemAt(jobs, id);
  const start = (other: number): number => itemAt(placement.starts, other);
  const finish = (other: number): number => start(other) + itemAt(jobs, other).cycles;
  const others = indices(jobs.length).filter((other) => other !== id);
  const readers = others.filter((other) => itemAt(jobs, other).after.includes(id));
  const first = Math.max(0, ...after.map(finish));
  const last = Math.min(latestStart(problem), ...readers.map((reader) => start(reader) - cycles));
  const rivals = others
    .filter((other) => placement.units[other] === unit)
    .sort((a, b) => start(a) - start(b));
  const limits = [...rivals.map((rival) => start(rival) - cycles), last];
  return [0, ...rivals.map(finish)]
    .map((free, gap) => ({ from: Math.max(first, free), to: Math.min(last, itemAt(limits, gap)) }))
    .filter(({ from, to }) => from <= to);
}

/** The starts worth stopping at: the ends of each opening, but for one that only lengthens the block. */
export function stopsOf(draft: Draft, id: number, unit: UnitName): number[] {
  const last = makespan(draft.problem, draft.placement.starts) - itemAt(draft.problem.jobs, id).cycles;
  return openingsOf(draft, id, unit).flatMap(({ from, to }) => [from, Math.max(from, Math.min(to, last))]);
}

/** The nearest legal move in a direction or, failing that, the least illegal one. Nothing at an edge. */
export function nudged(draft: Draft, id: number, nudge: Nudge): Move | undefined {
  const [start, unit] = [itemAt(draft.placement.starts, id), itemAt(draft.placement.units, id)];
  if (nudge === 'up' || nudge === 'down') {
    const all = unitsFor(draft.problem, id);
    const beyond =
      nudge === 'up' ? all.slice(0, all.indexOf(unit)).reverse() : all.slice(all.indexOf(unit) + 1);
    const level = beyond.map((other) => ({ id, unit: other, start }));
    const shifted = beyond.flatMap((other) =>
      openingsOf(draft, id, other).map(({ from }) => ({ id, unit: other, start: from })),
    );
    return level.find((move) => !clashOf(draft, move)) ?? shifted[0] ?? level[0];
  }
  const stops = nudge.startsWith('cycle') ? [] : stopsOf(draft, id, unit);
  const wanted = nudge.endsWith('earlier')
    ? (stops.findLast((stop) => stop < start) ?? start - 1)
    : (stops.find((stop) => stop > start) ?? start + 1);
  return wanted < 0 || wanted > latestStart(draft.problem) ? undefined : { id, unit, start: wanted };
}

/** Starts each operation on its unit as early as its floor allows, taking the ready ones by rank. */
function settle(
  { jobs }: Problem,
  units: readonly UnitName[],
  ranks: readonly number[],
  floors: readonly number[],
): Placement {
  const starts = jobs.map(() => 0);
  const freeAt = new Map<UnitName, number>();
  const waiting = indices(jobs.length).sort((a, b) => itemAt(ranks, a) - itemAt(ranks, b));
  const finish = (id: number): number => itemAt(starts, id) + itemAt(jobs, id).cycles;
  const isReady = (id: number): boolean => !itemAt(jobs, id).after.some((before) => waiting.includes(before));
  while (waiting.length > 0) {
    const id = itemAt(waiting.splice(waiting.findIndex(isReady), 1), 0);
    const unit = itemAt(units, id);
    starts[id] = Math.max(itemAt(floors, id), freeAt.get(unit) ?? 0, ...itemAt(jobs, id).after.map(finish));
    freeAt.set(unit, finish(id));
  }
  return { starts, units };
}

/** Closes every gap. Each unit keeps its operations and their order, since those are the user's to choose. */
export function pullLeft({ problem, placement: { starts, units } }: Draft): Placement {
  return settle(
    problem,
    units,
    starts,
    starts.map(() => 0),
  );
}

/** Why a move is refused. It is about the operation that was moved, whichever of the two comes first. */
export function describeRefusal(
  { problem, placement }: Draft,
  move: Move,
  clash: Clash,
  operations: readonly Operation[],
  origin: number,
): string {
  const moved = applyMove(placement, move);
  if (clash.id === move.id) return describeClash(clash, operations, problem, moved, origin);
  const cycle = (offset: number): string => `cycle ${(origin + offset).toLocaleString('en-GB')}`;
  const [name, later] = [itemAt(operations, move.id).dest, itemAt(operations, clash.id).dest];
  const finish = cycle(move.start + itemAt(problem.jobs, move.id).cycles);
  const needed = cycle(itemAt(moved.starts, clash.id));
  const reason =
    clash.kind === 'operand'
      ? `it would be ready only in ${finish}, and ${later} needs it in ${needed}`
      : `it would keep ${move.unit} until ${finish}, and ${later} starts there in ${needed}`;
  return `${name} cannot start in ${cycle(move.start)}: ${reason}.`;
}

export function isTooLong(problem: Problem, { starts }: Placement): boolean {
  return starts.some((start) => start > latestStart(problem));
}

/** Whether `makeRoom` gets the operation any nearer to where it is wanted, in a block that is not too long. */
export function canMakeRoom(draft: Draft, move: Move): boolean {
  const roomy = makeRoom(draft, move);
  const distance = ({ starts }: Placement): number => Math.abs(itemAt(starts, move.id) - move.start);
  const isNearer =
    move.unit !== draft.placement.units[move.id] || distance(roomy) < distance(draft.placement);
  return isNearer && !isTooLong(draft.problem, roomy);
}

/** Carries out an illegal move as nearly as its operands allow, by delaying whatever is in the way. */
export function makeRoom({ problem, placement }: Draft, move: Move): Placement {
  const { starts, units } = applyMove(placement, move);
  const { cycles, after } = itemAt(problem.jobs, move.id);
  const finish = (id: number): number => itemAt(starts, id) + itemAt(problem.jobs, id).cycles;
  const start = Math.max(move.start, ...after.map(finish));
  // It goes before an operation of which it would cover more than half, and after one that it only grazes.
  return settle(problem, units, starts.with(move.id, start - cycles / 2), starts);
}
