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

/** How much of each resource is held in each cycle. */
export class Bookings {
  private readonly held: Uint8Array[];

  constructor(private readonly table: Reservations) {
    // A job that is put off for another's sake can wait a few cycles beyond the serial schedule.
    const horizon = table.spans.reduce((sum, span) => sum + span + table.spans.length, 1);
    this.held = table.resources.map(() => new Uint8Array(horizon));
  }

  clear(): void {
    for (const held of this.held) held.fill(0);
  }

  /** Books a job, or with −1 releases it. */
  book(id: number, begin: number, change = 1): void {
    this.table.resources.forEach(({ cycles, offsets }, index) => {
      const [offset, held] = [offsets[id], itemAt(this.held, index)];
      if (offset === undefined) return;
      for (let at = begin + offset; at < begin + offset + cycles; at++) held[at] = (held[at] ?? 0) + change;
    });
  }

  /** The first cycle from `from` on in which the job finds all that it needs. */
  firstFit(id: number, from: number): number {
    let begin = from;
    for (let before = -1; before !== begin;) {
      before = begin;
      this.table.resources.forEach(({ count, cycles, offsets }, index) => {
        const [offset, held] = [offsets[id], itemAt(this.held, index)];
        if (offset === undefined) return;
        for (let at = begin + offset; at < begin + offset + cycles; at++)
          if ((held[at] ?? 0) >= count) begin = at - offset + 1;
      });
    }
    return begin;
  }
}

/** When a job's operands can be read. */
export function readyAt({ spans, after }: Reservations, begins: ArrayLike<number>, id: number): number {
  return itemAt(after, id).reduce(
    (ready, before) => Math.max(ready, (begins[before] ?? 0) + itemAt(spans, before)),
    0,
  );
}

/** Gives each job the first place that it fits, taking the ready ones by rising rank. */
export function placeInOrder(
  table: Reservations,
  ranks: readonly number[],
  bookings = new Bookings(table),
): number[] {
  bookings.clear();
  const begins = table.spans.map(() => -1);
  const waiting = indices(begins.length).sort((a, b) => itemAt(ranks, a) - itemAt(ranks, b));
  const isReady = (id: number): boolean => itemAt(table.after, id).every((before) => begins[before] !== -1);
  while (waiting.length > 0) {
    const id = itemAt(waiting.splice(waiting.findIndex(isReady), 1), 0);
    begins[id] = bookings.firstFit(id, readyAt(table, begins, id));
    bookings.book(id, itemAt(begins, id));
  }
  return begins;
}
