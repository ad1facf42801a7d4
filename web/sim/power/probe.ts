import { loadJob } from '../core/execution';
import type { Job } from '../core/job';
import type { Model } from '../model';
import { Timeline } from '../timeline';

/** Counts register toggles in any stretch of a job's run. It needs the model to itself. */
export class Probe {
  private readonly timeline: Timeline;

  constructor(
    private readonly model: Model,
    job: Job,
  ) {
    loadJob(model, job);
    this.timeline = new Timeline(model);
  }

  /** For each cycle from `from` up to `to`, the bits that flip on the clock edge that ends it. */
  count(from: number, to: number): Float32Array {
    const { model, timeline } = this;
    timeline.seek(from);
    // What loading or seeking changed belongs to no cycle.
    model.toggles();
    const counts = new Float32Array(to - from);
    for (let at = 0; at < counts.length; at++) {
      timeline.advance(1);
      counts[at] = model.toggles();
    }
    return counts;
  }
}
