// A block as a table of what each job holds and when. It covers shared ports and pipelined units, and can run backwards.
import { indices, itemAt } from '../../math/lists';
import { firstStart, handOverCycles, intervalOf, type Problem, READ_CYCLES, UNIT_KINDS } from './problem';

/** A pool of units, or a port. */
export interface Resource {
  readonly count: number;
  /** For how long a job holds it. */
  readonly cycles: number;
  /** By job: from how long after it begins. Absent for a job that does not use it. */
  readonly offsets: readonly (number | undefined)[];
}

/** A job begins with its first read, and its span ends when another can begin to read its result. */
export interface Reservations {
  readonly spans: readonly number[];
  readonly after: readonly (readonly number[])[];
  readonly resources: readonly Resource[];
}

export function reservationsOf(problem: Problem): Reservations {
  const { jobs, units, hasPorts } = problem;
  const lead = firstStart(problem);
  const pools = UNIT_KINDS.flatMap((kind): Resource[] => {
    const member = jobs.find(({ unit }) => unit === kind);
    const offsets = jobs.map(({ unit }) => (unit === kind ? lead : undefined));
    return member ? [{ count: units[kind], cycles: intervalOf(problem, member), offsets }] : [];
  });
  const ports = [
    { count: 1, cycles: READ_CYCLES, offsets: jobs.map(() => 0) },
    { count: 1, cycles: 1, offsets: jobs.map(({ cycles }) => lead + cycles) },
  ];
  return {
    spans: jobs.map(({ cycles }) => cycles + handOverCycles(problem)),
    after: jobs.map(({ after }) => after),
    resources: hasPorts ? [...pools, ...ports] : pools,
  };
}

/** The last finish of a schedule whose last span ends in this cycle. */
export function lastFinish(problem: Problem, end: number): number {
  return Math.max(0, end - handOverCycles(problem) + firstStart(problem));
}

export function endOf({ spans }: Reservations, begins: readonly number[]): number {
  return Math.max(0, ...spans.map((span, id) => itemAt(begins, id) + span));
}

/** With time running backwards. Job i becomes job n − 1 − i. */
export function backwards({ spans, after, resources }: Reservations): Reservations {
  const last = spans.length - 1;
  const readers = (id: number): number[] =>
    after.flatMap((needs, reader) => (needs.includes(id) ? [last - reader] : []));
  return {
    spans: spans.toReversed(),
    after: indices(spans.length).map(readers).reverse(),
    resources: resources.map((resource) => ({
      ...resource,
      offsets: resource.offsets
        .map((offset, id) =>
          offset === undefined ? undefined : itemAt(spans, id) - offset - resource.cycles,
        )
        .reverse(),
    })),
  };
}

/** When each resource is held. Its cost follows the number of jobs, however long they take. */
export class Bookings {
  /** For each resource, the first cycle of each hold, in rising order. */
  private readonly pools: readonly (Resource & { readonly holds: Int32Array; size: number })[];

  constructor({ resources, spans }: Reservations) {
    this.pools = resources.map(({ count, cycles, offsets }) => ({
      count,
      cycles,
      offsets,
      holds: new Int32Array(spans.length),
      size: 0,
    }));
  }

  clear(): void {
    for (const pool of this.pools) pool.size = 0;
  }

  book(id: number, begin: number): void {
    for (const pool of this.pools) {
      const { offsets, holds } = pool;
      const offset = offsets[id];
      if (offset === undefined) continue;
      let place = pool.size++;
      for (; place > 0 && (holds[place - 1] ?? 0) > begin + offset; place--)
        holds[place] = holds[place - 1] ?? 0;
      holds[place] = begin + offset;
    }
  }

  release(id: number, begin: number): void {
    for (const pool of this.pools) {
      const { offsets, holds } = pool;
      const offset = offsets[id];
      if (offset === undefined) continue;
      let place = --pool.size;
      while (place > 0 && holds[place] !== begin + offset) place--;
      for (; place < pool.size; place++) holds[place] = holds[place + 1] ?? 0;
    }
  }

  /** The first cycle from `from` on in which the job finds all that it needs. */
  firstFit(id: number, from: number): number {
    let begin = from;
    for (let before = -1; before !== begin;) {
      before = begin;
      for (const { count, cycles, offsets, holds, size } of this.pools) {
        const offset = offsets[id];
        if (offset === undefined) continue;
        // Holds are equally long, so a pool is full from the last of `count` in a row until the first of them ends.
        for (let last = count - 1; last < size; last++) {
          const fullFrom = holds[last] ?? 0;
          if (fullFrom >= begin + offset + cycles) break;
          const freeFrom = (holds[last - count + 1] ?? 0) + cycles;
          if (freeFrom > fullFrom && freeFrom > begin + offset) begin = freeFrom - offset;
        }
      }
    }
    return begin;
  }
}

/** When a job's operands can be read. */
export function readyAt({ spans, after }: Reservations, begins: ArrayLike<number>, id: number): number {
  let ready = 0;
  for (const before of after[id] ?? []) ready = Math.max(ready, (begins[before] ?? 0) + (spans[before] ?? 0));
  return ready;
}

/** Gives each job the first place that it fits, taking the ready ones by rising rank. */
export function placeInOrder(
  table: Reservations,
  ranks: readonly number[],
  bookings = new Bookings(table),
): number[] {
  bookings.clear();
  const begins = table.spans.map(() => -1);
  const waiting = begins.map((_, id) => id).sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const isReady = (id: number): boolean => {
    for (const before of table.after[id] ?? []) if (begins[before] === -1) return false;
    return true;
  };
  for (let first = 0; first < waiting.length; first++) {
    // The first ready job leaves the list, and those that it passes move up.
    let id = waiting[first] ?? 0;
    for (let place = first + 1; !isReady(id); place++) {
      const passed = id;
      id = itemAt(waiting, place);
      waiting[place] = passed;
    }
    begins[id] = bookings.firstFit(id, readyAt(table, begins, id));
    bookings.book(id, itemAt(begins, id));
  }
  return begins;
}
