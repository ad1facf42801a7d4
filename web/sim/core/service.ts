import type { CoreConfig } from '../../config/core';
import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import type { Execution } from './execution';
import { finishCore, startCore } from './run';
import type { CoreFrame, CoreRun, CoreService, Loaded, Visit, Watch } from './types';
import { watchPoints } from './watch';

/** How long to run before looking for a newer request. */
const SLICE_MS = 60;

export class LocalCoreService implements CoreService {
  private latestRequest = 0;
  private loaded: { readonly config: CoreConfig; readonly execution: Execution } | undefined;
  private watched: { readonly visit: Visit; readonly watch: Watch | undefined } | undefined;

  constructor(private readonly models: ModelStore) {}

  async load(
    config: CoreConfig,
    onProgress?: (fraction: number) => void,
  ): Promise<Loaded<CoreRun> | undefined> {
    const request = ++this.latestRequest;
    try {
      const execution = await startCore(config, this.models);
      while (request === this.latestRequest) {
        const pause = performance.now() + SLICE_MS;
        while (!execution.ending && performance.now() < pause) execution.runBlock();
        if (execution.ending) {
          const run = finishCore(config, execution);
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
    if (this.watched?.visit !== visit) this.watched = { visit, watch: watchPoints(config, execution, visit) };
    return { ...frame, watch: this.watched.watch };
  }
}
