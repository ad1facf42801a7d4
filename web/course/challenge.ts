// A schedule challenge's start and its score, for the pages and the command line.
import { editKey, editOf, type Edits, serialPlacement } from '../compiler/schedule/edits';
import { problemOf } from '../compiler/schedule/problem';
import type { CompiledBlock, CompiledProgram } from '../compiler/types';
import { countText, quantity } from '../config/numberText';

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

/** What a challenge runs: the student's edits, and a serial schedule for each other block. */
export function challengeEdits(program: CompiledProgram, edits: Edits | undefined): Edits {
  return { ...serialEdits(program), ...edits };
}

/** Whether an edited block is as short as the best schedule that the search finds. */
export function meetsPar({ cycles, par = 0 }: CompiledBlock): boolean {
  return cycles <= par;
}

function score(block: CompiledBlock, isChallenge: boolean): string {
  const { cycles, optimal, lowerBound, par } = block;
  if (isChallenge) return meetsPar(block) ? 'challenge: solved' : 'challenge: it can be shorter';
  if (par === undefined) return optimal ? 'optimal' : `lower bound ${countText(lowerBound)}`;
  if (optimal) return 'yours: optimal';
  // Where the search gave up before a proof, a user may match it or beat it.
  const mark = `${par === lowerBound ? 'the optimum' : 'the best found'} of ${countText(par)}`;
  if (cycles === par) return `yours: equal to ${mark}`;
  return `yours: ${countText(Math.abs(cycles - par))} ${cycles > par ? 'over' : 'under'} ${mark}`;
}

/** A block's cycles, and how good that is. */
export function standing(block: CompiledBlock, isChallenge: boolean): string {
  const { cycles, length } = block;
  // The bound and the proof are about the last finish, after which the exit may wait for its test.
  const test = length > cycles ? ` + ${length - cycles} to exit` : '';
  return `${quantity(cycles, 'cycle')} (${score(block, isChallenge)})${test}`;
}
