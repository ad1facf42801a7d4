import { findProgram } from '../../catalog/programs';
import type { CoreConfig } from '../../config/core';
import type { Point } from '../../math/curve';
import { bitLength } from '../../math/field';
import { multiplyPoint } from '../../math/group';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import { Execution } from './execution';
import { prepareJob, type Job, type Work } from './job';
import type { CoreRun } from './types';

export function coreJob(config: CoreConfig): Job {
  const { curve, point } = config;
  const { blocks, planScalar, published } = findProgram(config);
  const scalar = planScalar(config);
  const coefficient: Work['inputs'] = curve.form === 'weierstrass' ? { b: curve.b } : { d: curve.d };
  const inputs = { a: curve.a, ...coefficient, xP: point.x, yP: point.y, ...scalar.flags };
  return prepareJob({ blocks, p: curve.p, inputs, scalar, published }, config);
}

export async function startCore(config: CoreConfig, models: ModelStore): Promise<Execution> {
  const job = coreJob(config);
  return new Execution(await models.open('core', config.design, bitLength(job.p)), job);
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
  const { job, visits, cycles } = execution;
  return {
    program: job.program,
    scalar: job.scalar,
    visits,
    cycles,
    result: resultOf(execution),
    expected: multiplyPoint(curve, k, point),
  };
}

export async function runCore(config: CoreConfig, models: ModelStore): Promise<CoreRun> {
  const execution = await startCore(config, models);
  while (!execution.ending) execution.runBlock();
  return finishCore(config, execution);
}
