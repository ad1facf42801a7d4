import type { CompiledBlock, CompiledProgram, ScheduledOperation } from '../../web/compiler/types';
import type { Visit } from '../../web/sim/core/types';

export interface BlockReport extends Pick<
  CompiledBlock,
  'name' | 'cycles' | 'length' | 'lowerBound' | 'optimal'
> {
  /** How many times the hardware entered the block. */
  readonly runs: number;
  readonly ops: readonly Pick<
    ScheduledOperation,
    'id' | 'op' | 'mode' | 'dest' | 'unit' | 'start' | 'cycles' | 'after'
  >[];
}

export function reportBlocks(program: CompiledProgram, visits: readonly Visit[]): BlockReport[] {
  return program.blocks.map((block, index) => ({
    name: block.name,
    runs: visits.filter((visit) => visit.block === index).length,
    cycles: block.cycles,
    length: block.length,
    lowerBound: block.lowerBound,
    optimal: block.optimal,
    ops: block.ops.map(({ id, op, mode, dest, unit, start, cycles, after }) => ({
      id,
      op,
      mode,
      dest,
      unit,
      start,
      cycles,
      after,
    })),
  }));
}
