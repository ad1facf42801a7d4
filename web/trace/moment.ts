import { bisector, least } from 'd3-array';
import type { CompiledBlock, ScheduledOperation } from '../compiler/types';
import type { Run, Visit } from '../sim/core/types';

/** Where a cycle falls in a run. */
export interface Moment {
  readonly visit: Visit;
  readonly block: CompiledBlock;
  /** Cycles since the block began. */
  readonly offset: number;
  readonly isEnd: boolean;
}

const byStart = bisector((visit: Visit) => visit.start);

export function blockOf(run: Run, visit: Visit): CompiledBlock {
  const block = run.program.blocks[visit.block];
  if (block === undefined) throw new Error(`The program has no block ${visit.block}.`);
  return block;
}

export function momentAt(run: Run, cycle: number): Moment {
  const visit = run.visits[byStart.right(run.visits, cycle) - 1];
  if (visit === undefined) throw new Error(`The run has no cycle ${cycle}.`);
  return { visit, block: blockOf(run, visit), offset: cycle - visit.start, isEnd: cycle >= run.cycles };
}

/** The operation that a moment is about: the selected one if under way, else one just starting, else the next to finish. */
export function operationOnShow(
  { block, offset }: Moment,
  selected?: number,
): ScheduledOperation | undefined {
  const started = block.ops.filter(({ start }) => start <= offset).sort((a, b) => b.start - a.start);
  const running = started.filter(({ start, cycles }) => offset < start + cycles);
  return (
    running.find(({ id }) => id === selected) ??
    running.find(({ start }) => start === offset) ??
    least(running, ({ start, cycles }) => start + cycles) ??
    started[0]
  );
}
