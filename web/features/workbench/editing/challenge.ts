import { editKey, editOf, type Edits, serialPlacement } from '../../../compiler/schedule/edits';
import { problemOf } from '../../../compiler/schedule/problem';
import type { CompiledProgram } from '../../../compiler/types';

/** Where a challenge starts. Every block is serial, since one can hold the answer to another. */
export function serialEdits({ blocks, machine }: CompiledProgram): Edits {
  return Object.fromEntries(
    blocks
      .filter(({ ops }) => ops.length > 0)
      .map(({ name, ops }) => [editKey(name), editOf(serialPlacement(problemOf(ops, machine)))]),
  );
}

/** Whether some block still has the scheduler's own answer. */
export function isUnprepared({ blocks }: CompiledProgram): boolean {
  return blocks.some(({ ops, par }) => ops.length > 0 && par === undefined);
}
