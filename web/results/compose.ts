import { sort } from 'd3-array';
import type { CostRecord } from '../catalog/records';
import { SHELLS } from '../catalog/shell';
import { composeCore, type ComposedCore } from '../compiler/cost';
import { machineOf } from '../compiler/machine';
import type { SchedulerName } from '../compiler/types';
import { readCoreConfig } from '../config/core';
import { parseLink } from '../config/link';
import { isProblem, orProblem } from '../math/refusal';
import { prepareJob } from '../sim/core/job';
import { plannedUse, simulatedUse } from '../sim/core/plan';
import { coreJob, programFor, runCore } from '../sim/core/run';
import type { ModelStore } from '../sim/models';
import type { Check } from './accuracy';
import { type CoreSpec, exampleFields } from './cores';

export interface Composition {
  readonly spec: CoreSpec;
  /** One for each technology that has all the parts. */
  readonly cores: readonly ComposedCore[];
}

/** Composes cores that share a machine, a program and a field size, and so a curve and a walk over the scalar. */
export function composeBatch(
  records: readonly CostRecord[],
  specs: readonly [CoreSpec, ...CoreSpec[]],
  schedule: SchedulerName,
): Composition[] {
  const targets = [
    ...new Set(
      records.flatMap(({ design, target }) =>
        design === SHELLS[specs[0].machine ?? 'ideal'].whole ? target : [],
      ),
    ),
  ];
  // A program keeps its last compilation, so designs that look alike to the compiler go in a row.
  const ordered = sort(specs, (spec) => JSON.stringify(machineOf(spec, spec.bits)));
  const [first = specs[0]] = ordered;
  const config = readCoreConfig(exampleFields(first, schedule));
  const { p, scalar, inputs } = coreJob(config);
  const { blocks, published } = programFor(config);
  const work = { blocks, published, p, scalar, inputs: Object.fromEntries(inputs) };
  return ordered.map((spec) => {
    const use = plannedUse(
      prepareJob(work, { machine: config.machine, design: spec.design, muls: spec.muls, schedule }),
    );
    return { spec, cores: targets.flatMap((target) => composeCore(records, use, target) ?? []) };
  });
}

/** Gives nothing where the parts were not synthesised at the core's own size, or a user's file has a bad link. */
export async function checkWholeCore(
  records: readonly CostRecord[],
  whole: CostRecord,
  models: ModelStore,
): Promise<Check | undefined> {
  const config = orProblem(() => readCoreConfig(parseLink(whole.link ?? '').fields));
  if (isProblem(config)) return undefined;
  // Only energy depends on the path that the run takes.
  const use =
    whole.energyPj === undefined
      ? plannedUse(coreJob(config))
      : simulatedUse(config.design, await runCore(config, models));
  const composed = composeCore(records, use, whole.target);
  return composed && composed.caveat === undefined ? { whole, composed } : undefined;
}
