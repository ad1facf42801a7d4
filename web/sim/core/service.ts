import { sum } from 'd3-array';
import type { Hardware } from '../../config/core';
import { itemAt } from '../../math/lists';
import type { ModelStore } from '../models';
import type { Execution } from './execution';
import type { Job } from './job';
import { loadedBy, Overtaken } from './loaded';
import { plannedUse } from './plan';
import type { CoreFrame, Loaded, PartialRun, Run, Visit, Watch } from './types';
import { runOf, startWorkload, type Workload } from './workload';

/** How long to run before looking for a newer request, or for a frame to serve. */
const SLICE_MS = 40;
/** Each part comes after twice the interval of the one before, up to the longest. */
const [FIRST_PART_MS, LONGEST_PART_MS] = [80, 1000];
/** So near the end, a part would only make the page draw twice. */
const NEARLY_DONE_MS = 200;
/** Of the progress bar, where Yosys must be fetched first. */
const DOWNLOAD_SHARE = 0.4;

function plannedCycles(job: Job): number {
  const { program, runs } = plannedUse(job);
  return sum(program.blocks, ({ length }, index) => length * itemAt(runs, index));
}

function partOf(execution: Execution, planned: number): PartialRun {
  const run = runOf(execution);
  return {
    ...run,
    visits: [...run.visits],
    cycles: Math.max(planned, run.cycles),
    reached: run.cycles - 1,
  };
}

/** What a worker offers a page that runs the core. */
export class CoreService<Config extends Hardware, Done extends Run> {
  private latestRequest = 0;
  private readonly loaded = new Map<number, { readonly config: Config; readonly execution: Execution }>();
  private watched: { readonly visit: Visit; readonly watch: Watch | undefined } | undefined;

  constructor(
    private readonly workload: Workload<Config, Done>,
    private readonly models: ModelStore,
  ) {}

  /**
   * Compiles and runs to the end. Resolves to `undefined` if a later `load` or a `cancel` overtook it. A page that
   * steps one run while it loads the next gives them rising ids. The frames of a part can be asked for at once.
   */
  async load(
    config: Config,
    onProgress?: (fraction: number, part?: PartialRun) => void,
    id = 0,
  ): Promise<Loaded<Done> | undefined> {
    const request = ++this.latestRequest;
    return loadedBy(async () => {
      let downloaded = 0;
      const execution = await startWorkload(this.workload, config, this.models, (fraction) =>
        onProgress?.((downloaded = DOWNLOAD_SHARE * fraction)),
      );
      let planned: number | undefined;
      let interval = FIRST_PART_MS;
      const start = performance.now();
      let partDue = start + interval;
      while (request === this.latestRequest) {
        const pause = performance.now() + SLICE_MS;
        while (!execution.ending && performance.now() < pause) execution.runBlock();
        if (execution.ending) {
          const run = this.workload.finish(config, execution);
          this.loaded.set(id, { config, execution });
          return run;
        }
        const now = performance.now();
        // The scalar's bits tell nothing of an inversion, so a run that has outlasted its estimate is shown too.
        const left = (now - start) * Math.max(1 / execution.progress - 1, 1 / 2);
        const isDue = now >= partDue && left > NEARLY_DONE_MS;
        if (isDue) {
          this.loaded.set(id, { config, execution });
          interval = Math.min(2 * interval, LONGEST_PART_MS);
          partDue = now + interval;
        }
        const fraction = downloaded + (1 - downloaded) * execution.progress;
        onProgress?.(
          fraction,
          isDue ? partOf(execution, (planned ??= plannedCycles(execution.job))) : undefined,
        );
        await new Promise((resume) => setTimeout(resume));
      }
      throw new Overtaken();
    });
  }

  cancel(): void {
    this.latestRequest++;
  }

  /** Any cycle of a loaded run. The runs before that one are forgotten. */
  frame(cycle: number, id = 0): CoreFrame {
    const loaded = this.loaded.get(id);
    if (!loaded)
      throw new Error(
        'This run is no longer loaded. The work in the background may have stopped unexpectedly.',
      );
    for (const other of this.loaded.keys()) if (other < id) this.loaded.delete(other);
    const { config, execution } = loaded;
    const frame = execution.frame(cycle);
    const visit = itemAt(execution.visits, frame.visit);
    if (this.watched?.visit !== visit)
      this.watched = { visit, watch: this.workload.watch?.(config, execution, visit) };
    return { ...frame, watch: this.watched.watch };
  }
}
