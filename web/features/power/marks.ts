import { least, sum } from 'd3-array';
import type { CompiledProgram } from '../../compiler/types';
import { itemAt } from '../../math/lists';
import { canFollow, loopBlocksOf, preludeOf } from '../../sim/power/moves';
import type { Stretch } from '../../views/powerBands';

/** Blocks laid end to end from the start of the run. */
export function stretchesOf(program: CompiledProgram, path: readonly number[]): Stretch[] {
  const [usual] = loopBlocksOf(program);
  let end = 0;
  return path.map((block) => {
    const { name, length, role } = itemAt(program.blocks, block);
    end += length;
    const tone = block === usual ? 'plain' : 'strong';
    return { start: end - length, end, name, tone: role === 'setup' || role === 'finish' ? 'outside' : tone };
  });
}

/** The loop blocks that the student has marked, end to end after the set-up. */
export type Marks = readonly number[];

export function pathOf(program: CompiledProgram, marks: Marks): number[] {
  return [...preludeOf(program), ...marks];
}

export function endOf(program: CompiledProgram, marks: Marks): number {
  return sum(pathOf(program, marks), (block) => itemAt(program.blocks, block).length);
}

/** Adds a mark, unless it would pass the end of the trace. */
export function withMark(program: CompiledProgram, marks: Marks, block: number, cycles: number): Marks {
  return endOf(program, [...marks, block]) <= cycles ? [...marks, block] : marks;
}

/** A press within a mark changes its kind. One further on adds the mark that would end nearest to it. */
export function pressedAt(program: CompiledProgram, marks: Marks, cycle: number, cycles: number): Marks {
  const kinds = loopBlocksOf(program);
  if (cycle >= endOf(program, marks)) {
    const nearest = least(kinds, (block) => Math.abs(endOf(program, [...marks, block]) - cycle));
    return nearest === undefined ? marks : withMark(program, marks, nearest, cycles);
  }
  const pressed =
    stretchesOf(program, pathOf(program, marks)).findIndex(({ end }) => cycle < end) -
    preludeOf(program).length;
  return marks.map((block, at) =>
    at === pressed ? itemAt(kinds, (kinds.indexOf(block) + 1) % kinds.length) : block,
  );
}

/** Names the first mark that the program could not have run. */
export function markingError(program: CompiledProgram, marks: Marks): string | undefined {
  const path = pathOf(program, marks);
  const at = path.findIndex(
    (block, place) => place > 0 && !canFollow(program, itemAt(path, place - 1), block),
  );
  if (at < 0) return undefined;
  const nameAt = (place: number): string => itemAt(program.blocks, itemAt(path, place)).name;
  return `Look again at mark ${at + marks.length - path.length + 1}: “${nameAt(at)}” never follows “${nameAt(at - 1)}”.`;
}
