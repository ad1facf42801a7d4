import type { CostRecord } from '../../../catalog/records';
import { type ComposedCore, composeCore } from '../../../compiler/cost';
import { bitLength } from '../../../math/field';
import type { Course } from '../../../views/laneLayout';

/** The core that runs this course modulo p, composed from its synthesised parts. */
export function costOf(
  records: readonly CostRecord[],
  design: string,
  p: bigint,
  { program, visits }: Course,
): ComposedCore | undefined {
  const runs = program.blocks.map((_, index) => visits.filter(({ block }) => block === index).length);
  return composeCore(records, { design, bits: bitLength(p), program, runs });
}
