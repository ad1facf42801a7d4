import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import type { Execution } from './execution';
import type { CoreFrame, CoreService, Loaded, Run, Visit, Watch } from './types';
import { startJob, type Workload } from './workload';

/** How long to run before looking for a newer request. */
const SLICE_MS = 60;

export class LocalCoreService<Config, Done extends Run> implements CoreService<Config, Done> {
  private latestRequest = 0;
  private loaded: { readonly config: Config; readonly execution: Execution } | undefined;
  private watched: { readonly visit: Visit; readonly watch: Watch | undefined } | undefined;

  constructor(
    private readonly workload: Workload<Config, Done>,
    private readonly models: ModelStore,
  ) {}

  async load(config: Config, onProgress?: (fraction: number) => void): Promise<Loaded<Done> | undefined> {
    const request = ++this.latestRequest;
    try {
      const execution = await startJob(this.workload.job(config), this.models);
      while (request === this.latestRequest) {
        const pause = performance.now() + SLICE_MS;
        while (!execution.ending && performance.now() < pause) execution.runBlock();
        if (execution.ending) {
          const run = this.workload.finish(config, execution);
          this.loaded = { config, execution };
          return { ok: true, run };
        }
        onProgress?.(execution.progress);
        await new Promise((resume) => setTimeout(resume));
      }
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, ...error.problem };
      throw error;
    }
  }

  cancel(): void {
    this.latestRequest++;
  }

  frame(cycle: number): CoreFrame {
    if (!this.loaded) throw new Error('No run is loaded');
    const { config, execution } = this.loaded;
    const frame = execution.frame(cycle);
    const visit = itemAt(execution.visits, frame.visit);
    if (this.watched?.visit !== visit)
      this.watched = { visit, watch: this.workload.watch?.(config, execution, visit) };
    return { ...frame, watch: this.watched.watch };
  }
}
