import { listSchedule } from '../../compiler/schedule/list';
import { makespan, problemOf } from '../../compiler/schedule/problem';
import type { CompiledBlock, Machine, UnitName } from '../../compiler/types';
import { indices } from '../../math/lists';
import { divides } from './blockWords';
import type { GridShape } from './types';

const [CYCLE_COLUMNS, STAGE_COLUMNS] = [30, 15];
/** The rows of a page, which the operations, two abreast, share with the grid. */
const PAGE_ROWS = 33;
const SPARE = 1.1;

/**
 * A column a cycle if that fits the page, or else a column a product, without the adder.
 * Its length comes from a greedy schedule and room to spare, so that it does not tell the answer.
 */
export function gridShape(block: CompiledBlock, machine: Machine): GridShape {
  const problem = problemOf(block.ops, machine);
  const cycles = SPARE * Math.max(makespan(problem, listSchedule(problem)), block.cycles);
  const slow: UnitName[] = [
    ...indices(machine.muls).map((index) => `mul${index}` as const),
    ...(divides(block) ? (['div'] as const) : []),
  ];
  const shape = (units: readonly UnitName[], cyclesEach: number, columns: number): GridShape => ({
    units,
    cyclesEach,
    columns,
    strips: Math.ceil(cycles / cyclesEach / columns),
  });
  const fine = shape([...slow, 'add'], 1, CYCLE_COLUMNS);
  const rows = Math.ceil(block.ops.length / 2) + fine.strips * (fine.units.length + 1);
  return rows <= PAGE_ROWS ? fine : shape(slow, machine.mulCycles, STAGE_COLUMNS);
}
