import { bitLength } from '../../math/field';
import type { Model } from '../model';
import type { ModelStore } from '../models';
import { Execution } from './execution';
import type { Job } from './job';
import type { Run, Visit, Watch } from './types';

/** One kind of program for the core: how a configuration becomes a job, and a halted core a result. */
export interface Workload<Config, Done extends Run> {
  readonly job: (config: Config) => Job;
  readonly finish: (config: Config, execution: Execution) => Done;
  readonly watch?: (config: Config, execution: Execution, visit: Visit) => Watch | undefined;
}

/** The model of the job's machine, design and size. */
export function openModel({ program, design, p }: Job, models: ModelStore): Promise<Model> {
  return models.open(program.machine.kind === 'lean' ? 'lean' : 'core', design, bitLength(p));
}

export async function startJob(job: Job, models: ModelStore): Promise<Execution> {
  return new Execution(await openModel(job, models), job);
}

export function runOf({ job: { program, p, scalar }, visits, cycles }: Execution): Run {
  return { program, p, scalar, visits, cycles };
}

export async function runWorkload<Config, Done extends Run>(
  { job, finish }: Workload<Config, Done>,
  config: Config,
  models: ModelStore,
): Promise<Done> {
  const execution = await startJob(job(config), models);
  while (!execution.ending) execution.runBlock();
  return finish(config, execution);
}
