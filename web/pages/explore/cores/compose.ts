import { sort } from 'd3-array';
import { findProgram } from '../../../catalog/programs';
import type { CostRecord } from '../../../catalog/records';
import { SHELL } from '../../../catalog/shell';
import { type ComposedCore, composeCore } from '../../../compiler/cost';
import type { SchedulerName } from '../../../compiler/types';
import { readCoreConfig } from '../../../config/core';
import { machineOf, prepareJob } from '../../../sim/core/job';
import { plannedUse } from '../../../sim/core/plan';
import { coreJob } from '../../../sim/core/run';
import { exampleFields } from './example';
import type { CoreSpec } from './spec';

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
