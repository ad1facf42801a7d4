import type { CompiledProgram } from '../../compiler/types';
import { itemAt } from '../../math/lists';
import { loopBlocksOf } from '../../sim/power/moves';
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
