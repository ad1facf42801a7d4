import { itemAt } from '../math/lists';
import type { Model, Snapshot } from './model';

/** Longer makes a seek slower, and shorter a run. */
const FIRST_INTERVAL = 1024;
const MOST_SNAPSHOTS = 512;

/**
 * Moves a model to any cycle, by replaying from the nearest snapshot. When the snapshots run out,
 * every other one is dropped, so memory stays bounded however long the run.
 */
export class Timeline {
  private now = 0;
  private interval = FIRST_INTERVAL;
  private snapshots: Snapshot[];

  /** The model's present state becomes cycle 0. `clocked` clocks it, where the host has work between cycles. */
  constructor(
    private readonly model: Model,
    private readonly clocked: { clock(limit: number, until?: string): number } = model,
  ) {
    this.snapshots = [model.save()];
  }

  get cycle(): number {
    return this.now;
  }

  get snapshotCount(): number {
    return this.snapshots.length;
  }

  /** Clocks `limit` cycles, or only until the one-bit signal `until` is high. */
  advance(limit: number, until?: string): void {
    const end = this.now + limit;
    while (this.now < end) {
      const due = this.snapshots.length * this.interval;
      this.now += this.clocked.clock(Math.min(end, due) - this.now, until);
      if (this.now === due) this.takeSnapshot();
      if (until !== undefined && this.model.readSmall(until)) return;
    }
  }

  seek(cycle: number): void {
    const nearest = Math.min(Math.floor(cycle / this.interval), this.snapshots.length - 1);
    if (cycle < this.now || nearest * this.interval > this.now) {
      this.model.restore(itemAt(this.snapshots, nearest));
      this.now = nearest * this.interval;
    }
    this.advance(cycle - this.now);
  }

  private takeSnapshot(): void {
    this.snapshots.push(this.model.save(this.snapshots.at(-1)));
    if (this.snapshots.length <= MOST_SNAPSHOTS) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.interval *= 2;
  }
}
