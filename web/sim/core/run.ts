import type { Program } from '../../catalog/program';
import { findProgram } from '../../catalog/programs';
import { withInversion } from '../../compiler/inversion';
import type { CoreConfig } from '../../config/core';
import { OWN_KEYS } from '../../config/ownFormulas';
import type { Point } from '../../math/curve';
import { multiplyPoint } from '../../math/group';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import type { Execution } from './execution';
import { type Job, prepareJob, type Work } from './job';
import type { CoreRun } from './types';
import { watchPoints } from './watch';
import { runOf, runWorkload, type Workload } from './workload';

/** The program as this core runs it, with or without a divider. */
export function programFor(config: CoreConfig): Program {
  const program = findProgram(config);
  return { ...program, blocks: withInversion(program.blocks, config.inversion) };
}

export function coreJob(config: CoreConfig): Job {
  const { curve, point } = config;
  const { blocks, planScalar, published } = programFor(config);
  const scalar = planScalar(config);
  const coefficient: Work['inputs'] = curve.form === 'weierstrass' ? { b: curve.b } : { d: curve.d };
  const inputs = { a: curve.a, ...coefficient, xP: point.x, yP: point.y, ...scalar.flags };
  const field = config.own && OWN_KEYS[config.own.add ? 'add' : 'double'];
  return prepareJob({ blocks, p: curve.p, inputs, scalar, published, field }, config);
}

/** The point that a halted core holds. */
export function resultOf(execution: Execution): Point {
  const { ending } = execution;
  if (!ending) throw new Error('The core is still running');
  if (ending.kind === 'refused') throw new Refusal('k', ending.message);
  return ending.kind === 'infinity'
    ? 'infinity'
    : { x: execution.variable('xR'), y: execution.variable('yR') };
}

export function finishCore({ curve, k, point }: CoreConfig, execution: Execution): CoreRun {
  return { ...runOf(execution), result: resultOf(execution), expected: multiplyPoint(curve, k, point) };
}

export const SCALAR_MULTIPLICATION: Workload<CoreConfig, CoreRun> = {
  field: ({ curve }) => curve,
  job: coreJob,
  finish: finishCore,
  watch: watchPoints,
};

export function runCore(config: CoreConfig, models: ModelStore): Promise<CoreRun> {
  return runWorkload(SCALAR_MULTIPLICATION, config, models);
}
