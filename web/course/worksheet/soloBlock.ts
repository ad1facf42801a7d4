import { encodeProgram } from '../../compiler/encode';
import type { CompiledBlock } from '../../compiler/types';
import { indices, itemAt } from '../../math/lists';
import { Execution } from '../../sim/core/execution';
import type { Job } from '../../sim/core/job';
import type { ExecutedOperation } from '../../sim/core/types';
import type { Model } from '../../sim/model';

export type BlockRunner = (inputs: Job['inputs']) => readonly ExecutedOperation[];

/** Runs one block's own microcode on the core, on any values of its variables, and then halts. */
export function soloRunner(model: Model, job: Job, block: CompiledBlock): BlockRunner {
  const alone: CompiledBlock = {
    ...block,
    instructions: block.instructions.map((instruction, address) => ({ ...instruction, address })),
    exits: [
      {
        ...itemAt(block.exits, 0),
        address: 0,
        care: 0,
        want: 0,
        to: { kind: 'values', names: [] },
        rename: indices(job.program.registerCount),
      },
    ],
  };
  const program = { ...job.program, blocks: [alone] };
  const image = encodeProgram(program);
  return (inputs) => {
    const execution = new Execution(model, { ...job, program, image, inputs });
    execution.runBlock();
    return execution.frame(0).operations;
  };
}
