import type { CostRecord } from '../../web/catalog/records';
import { composeCore, type ComposedCore } from '../../web/compiler/cost';
import { simulatedUse } from '../../web/sim/core/plan';
import type { Run } from '../../web/sim/core/types';

/** Gives the area, time and energy records, which are read when a link first needs them. */
export type Records = () => Promise<readonly CostRecord[]>;

/** Absent without records, and where a part of this core was not synthesised. */
export async function costOfRun(
  records: Records | undefined,
  design: string,
  run: Run,
): Promise<ComposedCore | undefined> {
  return records && composeCore(await records(), simulatedUse(design, run));
}
