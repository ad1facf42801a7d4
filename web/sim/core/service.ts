import type { CoreConfig } from '../../config/core';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import type { Execution } from './execution';
import { finishCore, startCore } from './run';
import type { CoreFrame, CoreRun, CoreService, Loaded } from './types';

/** How long to run before looking for a newer request. */
const SLICE_MS = 60;

export class LocalCoreService implements CoreService {
  private latestRequest = 0;
  private loaded: Execution | undefined;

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
          this.loaded = execution;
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
    return this.loaded.frame(cycle);
  }
}
