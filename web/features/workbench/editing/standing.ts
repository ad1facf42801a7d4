import type { CompiledBlock } from '../../../compiler/types';
import { countText, quantity } from '../../../config/numberText';

function score({ cycles, optimal, lowerBound, par }: CompiledBlock, isChallenge: boolean): string {
  if (isChallenge) return cycles <= (par ?? 0) ? 'challenge: solved' : 'challenge: it can be shorter';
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
