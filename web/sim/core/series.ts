// Work that takes several runs of the core, with the host carrying values from one to the next.
import type { Hardware } from '../../config/core';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import { loadedBy, Overtaken } from './loaded';
import { CoreService } from './service';
import type { Loaded, Run } from './types';
import type { Workload } from './workload';

/** Runs one program on the model, to its end. */
export type Runner = <Config extends Hardware, Done extends Run>(
  workload: Workload<Config, Done>,
  config: Config,
) => Promise<Done>;

export interface Series<Config, Done> {
  readonly run: (config: Config, runner: Runner) => Promise<Done>;
  /** The workload that takes nearly all the time, and how many runs of it to expect. */
  readonly longest: object;
  readonly count: (config: Config) => number;
}

/** Runs a series for a page, with the `load` and `cancel` of a core's service. */
export class SeriesService<Config, Done> {
  private latestRequest = 0;
  private running: { cancel(): void } | undefined;

  constructor(
    private readonly series: Series<Config, Done>,
    private readonly models: ModelStore,
  ) {}

  async load(config: Config, onProgress?: (fraction: number) => void): Promise<Loaded<Done> | undefined> {
    this.cancel();
    const request = this.latestRequest;
    const expected = this.series.count(config);
    let finished = 0;

    const runner: Runner = async (workload, task) => {
      if (request !== this.latestRequest) throw new Overtaken();
      const weight = Number(Object.is(workload, this.series.longest));
      const service = new CoreService(workload, this.models);
      this.running = service;
      const loaded = await service.load(task, (fraction) =>
        onProgress?.(Math.min(1, (finished + weight * fraction) / expected)),
      );
      if (!loaded) throw new Overtaken();
      if (!loaded.ok) throw new Refusal(loaded.field, loaded.message, loaded.fix);
      finished += weight;
      return loaded.run;
    };

    return loadedBy(() => this.series.run(config, runner));
  }

  cancel(): void {
    this.latestRequest++;
    this.running?.cancel();
  }
}
