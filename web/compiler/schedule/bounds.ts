import { itemAt } from '../../math/lists';
import type { Problem } from './problem';
import { backwards, lastFinish, type Reservations, reservationsOf } from './reservations';

/**
 * Bounds a block from jobs of one kind, offered by falling tail: the work that must follow a job.
 * However they are ordered, the k-th to start waits for the k-th release, and for a unit.
 */
export class Packing {
  private readonly releases: Int32Array;
  private readonly starts: Int32Array;
  private count = 0;
  /** When each unit is first free, in rising order. */
  private freeAt: ArrayLike<number> = [];

  constructor(
    capacity: number,
    private readonly cycles: number,
  ) {
    this.releases = new Int32Array(capacity);
    this.starts = new Int32Array(capacity);
  }

  clear(freeAt: ArrayLike<number>): void {
    this.count = 0;
    this.freeAt = freeAt;
  }

  /** Adds a job, and returns the earliest cycle by which all jobs so far can have finished. */
  add(release: number): number {
    const { releases, starts, freeAt, cycles } = this;
    let place = this.count++;
    for (; place > 0 && (releases[place - 1] ?? 0) > release; place--)
      releases[place] = releases[place - 1] ?? 0;
    releases[place] = release;
    for (; place < this.count; place++) {
      const free =
        place < freeAt.length ? (freeAt[place] ?? 0) : (starts[place - freeAt.length] ?? 0) + cycles;
      starts[place] = Math.max(releases[place] ?? 0, free);
    }
    return (starts[this.count - 1] ?? 0) + cycles;
  }
}

/** The least time for the jobs that have a tail, given when each can begin. */
function spanOf(
  { spans, resources }: Reservations,
  heads: readonly number[],
  tails: ReadonlyMap<number, number>,
): number {
  let bound = 0;
  for (const { count, cycles, offsets } of resources) {
    const members = [...tails].flatMap(([id, tail]) => {
      const offset = offsets[id];
      return offset === undefined
        ? []
        : [{ release: itemAt(heads, id) + offset, rest: itemAt(spans, id) - offset - cycles + tail }];
    });
    const packing = new Packing(members.length, cycles);
    packing.clear(new Int32Array(count));
    for (const { release, rest } of members.sort((a, b) => b.rest - a.rest))
      bound = Math.max(bound, packing.add(release) + rest);
  }
  return bound;
}

/** For each job, a cycle before which it cannot begin: its ancestors must share the units and the ports. */
function headsOf(table: Reservations): number[] {
  const heads: number[] = [];
  for (const after of table.after) {
    const distances = new Map(after.map((id) => [id, 0]));
    for (let id = heads.length - 1; id >= 0; id--) {
      const distance = distances.get(id);
      if (distance === undefined) continue;
      for (const before of itemAt(table.after, id))
        distances.set(before, Math.max(distances.get(before) ?? 0, distance + itemAt(table.spans, id)));
    }
    const ready = after.map((id) => itemAt(heads, id) + itemAt(table.spans, id));
    heads.push(Math.max(spanOf(table, heads, distances), ...ready));
  }
  return heads;
}

/** For each job, the least time from the end of its span to the block's end. */
export function tailsOf(problem: Problem): number[] {
  return headsOf(backwards(reservationsOf(problem))).reverse();
}

/** No schedule's last finish is earlier than this. */
export function lowerBound(problem: Problem): number {
  const table = reservationsOf(problem);
  const [heads, tails] = [headsOf(table), tailsOf(problem)];
  const through = table.spans.map((span, id) => itemAt(heads, id) + span + itemAt(tails, id));
  return lastFinish(problem, Math.max(spanOf(table, heads, new Map(tails.entries())), ...through));
}
