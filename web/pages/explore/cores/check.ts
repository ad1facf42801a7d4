import type { CostRecord } from '../../../catalog/records';
import { type ComposedCore, composeCore } from '../../../compiler/cost';
import { readCoreConfig } from '../../../config/core';
import { parseLink } from '../../../config/link';
import { plannedUse, simulatedUse } from '../../../sim/core/plan';
import { coreJob, runCore } from '../../../sim/core/run';
import type { ModelStore } from '../../../sim/models';

/** A core that was synthesised whole, and the same core composed from its parts. */
export interface Check {
  readonly whole: CostRecord;
  readonly composed: ComposedCore;
}

export async function checkWholeCores(records: readonly CostRecord[], models: ModelStore): Promise<Check[]> {
  const checks: Check[] = [];
  for (const whole of records) {
    if (whole.link === undefined) continue;
    const config = readCoreConfig(parseLink(whole.link).fields);
    // Only energy depends on the path that the run takes.
    const use =
      whole.energyPj === undefined
        ? plannedUse(coreJob(config))
        : simulatedUse(config.design, await runCore(config, models));
    const composed = composeCore(records, use, whole.target);
    if (composed && composed.caveat === undefined) checks.push({ whole, composed });
  }
  return checks;
}
