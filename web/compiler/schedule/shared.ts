// The search for blocks whose jobs share ports, or overlap in a pipelined unit.
import { randomLcg } from 'd3-random';
import { indices, itemAt } from '../../math/lists';
import { lowerBound, Packing, tailsOf } from './bounds';
import { chainLengths, firstStart, type Problem } from './problem';
import {
  backwards,
  Bookings,
  endOf,
  lastFinish,
  placeInOrder,
  readyAt,
  type Reservations,
  reservationsOf,
} from './reservations';

/** Counting tries and nodes, not time, makes a link give one schedule everywhere. */
const TRIES = 60;
const NODES = 2000;
/** A larger block than this gets fewer of each. */
const USUAL_JOBS = 50;
const WAITING = -1;

/** Takes the jobs by the longest chain ahead of them, and gives each the first place that it fits. */
export function sharedListSchedule(problem: Problem): number[] {
  const ranks = chainLengths(problem).map((length) => -length);
  return placeInOrder(reservationsOf(problem), ranks).map((begin) => begin + firstStart(problem));
}

/** Makes a function that places jobs by rank, then pushes them late and early again for as long as that helps. */
function justifier(table: Reservations): (ranks: readonly number[]) => number[] {
  const mirror = backwards(table);
  const bookings = new Bookings(table);
  const mirrorBookings = new Bookings(mirror);
  const lastFirst = ({ spans }: Reservations, begins: readonly number[]): number[] =>
    begins.map((begin, id) => -begin - itemAt(spans, id)).reverse();
  return (ranks) => {
    let begins = placeInOrder(table, ranks, bookings);
    for (;;) {
      const late = placeInOrder(mirror, lastFirst(table, begins), mirrorBookings);
      const shaken = placeInOrder(table, lastFirst(mirror, late), bookings);
      if (endOf(table, shaken) >= endOf(table, begins)) return begins;
      begins = shaken;
    }
  };
}

/** Keeps the largest values seen, in rising order. */
function keepLargest(largest: Int32Array, value: number): void {
  for (let place = 0; place < largest.length && value > (largest[place] ?? 0); place++) {
    if (place > 0) largest[place - 1] = largest[place] ?? 0;
    largest[place] = value;
  }
}

/**
 * Branch and bound over the jobs in the order in which they begin. Tells whether it saw the whole tree.
 *
 * Some best schedule has no job that could move earlier by itself. In it, each job takes its first place beside
 * those that began before it, unless a shorter job that begins later needs the write port just then. So it passes
 * over at most one place for each shorter job still waiting.
 */
function searchExactly(problem: Problem, best: { begins: number[] }, nodes: number): boolean {
  const table = reservationsOf(problem);
  const { spans, after, resources } = table;
  const [tails, bookings] = [tailsOf(problem), new Bookings(table)];
  const reaches = Int32Array.from(spans, (span, id) => span + itemAt(tails, id));
  const reach = (id: number): number => reaches[id] ?? 0;
  const byUrgency = indices(spans.length).sort((a, b) => reach(b) - reach(a));
  const begins = spans.map(() => WAITING);
  const earliest = spans.map(() => 0);
  // Jobs take these in the order in which they begin, which is not so for the write port.
  const queues = resources.flatMap(({ count, cycles, offsets }) => {
    const members = byUrgency.filter((id) => offsets[id] !== undefined);
    const offset = offsets[itemAt(members, 0)] ?? 0;
    const isQueue = members.every((id) => offsets[id] === offset);
    const [freeAt, packing] = [new Int32Array(count), new Packing(members.length, cycles)];
    return isQueue ? [{ cycles, members, freeAt, packing }] : [];
  });
  let [limit, nodesLeft] = [endOf(table, best.begins), nodes];

  /** Whether no way of going on from here can beat the best so far. Most of the search's time is spent in this. */
  function isHopeless(now: number): boolean {
    for (let id = 0; id < begins.length; id++) {
      const begin = begins[id] ?? WAITING;
      const soonest = begin === WAITING ? Math.max(now, readyAt(table, earliest, id)) : begin;
      if (soonest + reach(id) >= limit) return true;
      earliest[id] = soonest;
    }
    for (const { cycles, members, freeAt, packing } of queues) {
      freeAt.fill(0);
      for (const id of members) if (begins[id] !== WAITING) keepLargest(freeAt, (begins[id] ?? 0) + cycles);
      packing.clear(freeAt);
      for (const id of members)
        if (begins[id] === WAITING && packing.add(earliest[id] ?? 0) + reach(id) - cycles >= limit)
          return true;
    }
    return false;
  }

  function visit(now: number): void {
    if (--nodesLeft < 0 || isHopeless(now)) return;
    const waiting = byUrgency.filter((id) => begins[id] === WAITING);
    if (waiting.length === 0) [best.begins, limit] = [[...begins], endOf(table, begins)];
    for (const id of waiting) {
      if (itemAt(after, id).some((before) => begins[before] === WAITING)) continue;
      const shorter = problem.hasPorts
        ? waiting.filter((other) => itemAt(spans, other) < itemAt(spans, id))
        : [];
      let begin = readyAt(table, begins, id) - 1;
      for (let passed = 0; passed <= shorter.length && nodesLeft >= 0; passed++) {
        begin = bookings.firstFit(id, begin + 1);
        if (begin + reach(id) >= limit) break;
        if (begin < now) continue;
        begins[id] = begin;
        bookings.book(id, begin);
        visit(begin);
        bookings.release(id, begin);
        begins[id] = WAITING;
      }
    }
  }

  visit(0);
  return nodesLeft >= 0;
}

/** Shakes list schedules towards the lower bound, and then tries to close the gap exactly. */
export function bestShared(problem: Problem): { starts: number[]; lowerBound: number } {
  const table = reservationsOf(problem);
  const [bound, justify, random] = [lowerBound(problem), justifier(table), randomLcg(1)];
  const scale = Math.min(1, (USUAL_JOBS / problem.jobs.length) ** 2);
  const longest = Math.max(0, ...table.spans);
  const urgency = chainLengths(problem);
  const best = { begins: justify(urgency.map((length) => -length)) };
  const length = (): number => lastFinish(problem, endOf(table, best.begins));

  for (let round = 0; round < TRIES * scale && length() > bound; round++) {
    // Every other try starts afresh, and the rest stay near the best so far.
    const ranks = round % 2 === 0 ? urgency.map((chain) => -chain) : best.begins;
    const spread = round % 4 === 3 ? longest / 8 + 4 : 1.5 * longest;
    const begins = justify(ranks.map((rank) => rank + random() * spread));
    if (endOf(table, begins) <= endOf(table, best.begins)) best.begins = begins;
  }
  const isProved = length() === bound || searchExactly(problem, best, NODES * scale);
  return {
    starts: best.begins.map((begin) => begin + firstStart(problem)),
    lowerBound: isProved ? length() : bound,
  };
}
