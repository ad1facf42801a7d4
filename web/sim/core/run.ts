import { findDesign } from '../../catalog/designs';
import { dividerLatency } from '../../catalog/hardware';
import { findProgram } from '../../catalog/programs';
import { compileProgram } from '../../compiler/compile';
import { encodeProgram } from '../../compiler/encode';
import type { CoreConfig } from '../../config/core';
import type { Point } from '../../math/curve';
import { bitLength } from '../../math/field';
import { multiplyPoint } from '../../math/group';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import { Execution, type Job } from './execution';
import type { CoreRun } from './types';

/** Compiles the configuration's program, and gathers what the host loads beside it. */
export function coreJob(config: CoreConfig): Job {
  const { curve, point, muls } = config;
  const bits = bitLength(curve.p);
  const source = findProgram(config);
  const program = compileProgram(source.blocks, {
    muls,
    mulCycles: findDesign(config.design).latency(bits),
    divCycles: dividerLatency(bits),
  });
  const coefficients = curve.form === 'weierstrass' ? { a: curve.a, b: curve.b } : { a: curve.a, d: curve.d };
  const inputs = new Map(Object.entries({ ...coefficients, xP: point.x, yP: point.y }));
  return { program, image: encodeProgram(program), p: curve.p, inputs, scalar: source.planScalar(config) };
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
  return ending.kind === 'infinity' ? 'infinity' : { x: execution.output('xR'), y: execution.output('yR') };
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
