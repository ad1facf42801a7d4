import type { Moment, Operands, Signals } from '../catalog/explanation';
import { indices, itemAt } from '../math/lists';
import type { Model, Snapshot } from './model';
import { Timeline } from './timeline';

/** The cycles in a stretch, and how many stretches are kept cycle by cycle. */
const [STRETCH, MOST_STRETCHES] = [64, 16];

/** Drives a model on from `cycle`, by at least one cycle and at most `limit`. It returns how many. */
export type Host = (cycle: number, limit: number) => number;

/** A run of a lone unit, in which any signal can be read at any cycle. */
export class Recording {
  cycles = 0;
  private readonly timeline: Timeline;
  private readonly stretches = new Map<number, Snapshot[]>();
  /** The state at the timeline's own cycle, since reading moves the model elsewhere. */
  private parked: Snapshot;
  private shown: number | undefined;

  /** The model's present state is cycle 0, and the run ends once the one-bit signal `end` is high. */
  constructor(
    private readonly model: Model,
    host: Host,
    private readonly end: string,
  ) {
    this.timeline = new Timeline(model, { clock: (limit) => host(this.timeline.cycle, limit) });
    this.parked = model.save();
  }

  /** Runs on for at most `limit` cycles, and tells whether that was the end. Nothing may be read until then. */
  record(limit: number): boolean {
    this.timeline.advance(limit, this.end);
    this.cycles = this.timeline.cycle;
    this.parked = this.model.save();
    return this.model.readSmall(this.end) === 1;
  }

  signals(cycle: number): Signals {
    if (cycle < 0 || cycle > this.cycles) throw new RangeError(`The run has no cycle ${cycle}`);
    return (name, element) => {
      if (this.shown !== cycle)
        this.model.restore(itemAt(this.stretch(Math.floor(cycle / STRETCH)), cycle % STRETCH));
      this.shown = cycle;
      return this.model.read(name, element);
    };
  }

  moment(operands: Operands, cycle: number, show: Moment['show']): Moment {
    const { cycles } = this;
    const [now, next] = [this.signals(cycle), this.signals(Math.min(cycle + 1, cycles))];
    return { ...operands, cycle, cycles, now, next, show };
  }

  /** A snapshot of every cycle would take hundreds of megabytes on a long run, so a stretch is replayed when it is read. */
  private stretch(index: number): Snapshot[] {
    const known = this.stretches.get(index);
    if (known) return known;
    this.model.restore(this.parked);
    const snapshots = indices(Math.min(STRETCH, this.cycles + 1 - index * STRETCH)).map((offset) => {
      this.timeline.seek(index * STRETCH + offset);
      return (this.parked = this.model.save());
    });
    if (this.stretches.size === MOST_STRETCHES) this.stretches.clear();
    this.stretches.set(index, snapshots);
    return snapshots;
  }
}
