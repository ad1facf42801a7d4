import type { SystemConfig } from '../../config/system';
import { loadedBy, Overtaken } from '../core/loaded';
import type { Loaded } from '../core/types';
import type { ModelStore } from '../models';
import { frameAt, type SystemFrame, workLink } from './frame';
import { type FinishedSystem, runSystem, type SystemRun } from './run';

/** What a worker offers the System page. */
export class SystemService {
  private latestRequest = 0;
  private readonly loaded = new Map<number, FinishedSystem>();

  constructor(private readonly models: ModelStore) {}

  /** As `CoreService.load`. */
  async load(
    config: SystemConfig,
    onProgress?: (fraction: number) => void,
    id = 0,
  ): Promise<Loaded<SystemRun> | undefined> {
    const request = ++this.latestRequest;
    return loadedBy(async () => {
      const finished = await runSystem(config, this.models, (fraction) => {
        if (request !== this.latestRequest) throw new Overtaken();
        onProgress?.(fraction);
      });
      this.loaded.set(id, finished);
      return finished.run;
    });
  }

  cancel(): void {
    this.latestRequest++;
  }

  /** The runs before this one are forgotten. */
  frame(cycle: number, id: number): SystemFrame {
    for (const other of this.loaded.keys()) if (other < id) this.loaded.delete(other);
    return frameAt(this.runOf(id).machine, cycle);
  }

  link(unit: number, cycle: number, id: number): string | undefined {
    const { machine, run } = this.runOf(id);
    return workLink(machine, run, unit, cycle);
  }

  private runOf(id: number): FinishedSystem {
    const finished = this.loaded.get(id);
    if (!finished)
      throw new Error(
        'This run is no longer loaded. The work in the background may have stopped unexpectedly.',
      );
    return finished;
  }
}
