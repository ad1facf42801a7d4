import { sort } from 'd3-array';
import { findProgram } from '../catalog/programs';
import type { CostRecord } from '../catalog/records';
import { SHELL } from '../catalog/shell';
import { composeCore, type ComposedCore } from '../compiler/cost';
import type { SchedulerName } from '../compiler/types';
import { readCoreConfig } from '../config/core';
import { parseLink } from '../config/link';
import { machineOf, prepareJob } from '../sim/core/job';
import { plannedUse, simulatedUse } from '../sim/core/plan';
import { coreJob, runCore } from '../sim/core/run';
import type { ModelStore } from '../sim/models';
import { type CoreSpec, exampleFields } from './cores';

export interface Composition {
  readonly spec: CoreSpec;
  /** One for each technology that has all the parts. */
  readonly cores: readonly ComposedCore[];
}

/** Composes cores that share a program and a field size, and so a curve and a walk over the scalar. */
export function composeBatch(
  records: readonly CostRecord[],
  specs: readonly [CoreSpec, ...CoreSpec[]],
  schedule: SchedulerName,
): Composition[] {
  const targets = [
    ...new Set(records.flatMap(({ design, target }) => (design === SHELL.whole ? target : []))),
  ];
  // A program keeps its last compilation, so designs that look alike to the compiler go in a row.
  const ordered = sort(specs, (spec) => JSON.stringify(machineOf(spec, spec.bits)));
  const [first = specs[0]] = ordered;
  const { p, scalar, inputs } = coreJob(readCoreConfig(exampleFields(first, schedule)));
  const { blocks, published } = findProgram(first);
  const work = { blocks, published, p, scalar, inputs: Object.fromEntries(inputs) };
  return ordered.map((spec) => {
    const use = plannedUse(prepareJob(work, { design: spec.design, muls: spec.muls, schedule }));
    return { spec, cores: targets.flatMap((target) => composeCore(records, use, target) ?? []) };
  });
}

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
