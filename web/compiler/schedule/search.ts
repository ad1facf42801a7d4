import { indices, itemAt } from '../../math/lists';
import { Packing, tailsOf } from './bounds';
import { UNIT_KINDS, type Problem } from './problem';

export type Verdict =
  | { readonly kind: 'found'; readonly starts: number[] }
  /** Nothing meets the deadline, and nothing is shorter than `bound`. */
  | { readonly kind: 'impossible'; readonly bound: number }
  | { readonly kind: 'undecided' };

const WAITING = -1;
const BITS_A_KEY_UNIT = 16;

/** The units of one kind, and their jobs. */
interface Pool {
  readonly size: number;
  readonly cycles: number;
  /** By falling tail. */
  readonly jobs: readonly number[];
  readonly packing: Packing;
  readonly freeAt: Int32Array;
}

/**
 * Decides whether a block can finish by a deadline, by trying what could start at each cycle in turn.
 *
 * Starting a job is always tried before holding it back, so the first schedule in search order that
 * meets the deadline has these properties, and any branch without them can be cut:
 * - a one-cycle unit never idles while it has work;
 * - a job starts only as it becomes ready, or as a unit of a full pool becomes free;
 * - no branch already searched had started the same jobs, with each finishing no later.
 */
export class Search {
  private readonly tails: readonly number[];
  private readonly pools: readonly Pool[];
  private readonly poolOf: readonly number[];
  private readonly finishes: Int32Array;
  private readonly earliest: Int32Array;
  private readonly started: Uint16Array;
  private readonly searched = new Map<string, number[][]>();
  private preferences: readonly (readonly number[])[] = [];
  private deadline = 0;
  private leastExcess = Infinity;
  private nodesLeft = 0;

  constructor(private readonly problem: Problem) {
    const { jobs, units } = problem;
    const tails = tailsOf(problem);
    const kinds = UNIT_KINDS.filter((kind) => jobs.some(({ unit }) => unit === kind));
    this.tails = tails;
    this.poolOf = jobs.map(({ unit }) => kinds.indexOf(unit));
    this.pools = kinds.map((kind) => {
      const members = indices(jobs.length).filter((id) => itemAt(jobs, id).unit === kind);
      const { cycles } = itemAt(jobs, itemAt(members, 0));
      return {
        size: units[kind],
        cycles,
        jobs: members.sort((a, b) => itemAt(tails, b) - itemAt(tails, a)),
        packing: new Packing(members.length, cycles),
        freeAt: new Int32Array(units[kind]),
      };
    });
    this.finishes = new Int32Array(jobs.length);
    this.earliest = new Int32Array(jobs.length);
    this.started = new Uint16Array(Math.ceil(jobs.length / BITS_A_KEY_UNIT));
  }

  /** Visits at most `nodes` nodes. `bias` is added to each job's urgency, which only changes the order. */
  decide(deadline: number, nodes: number, bias: readonly number[] = []): Verdict {
    const urgency = (id: number): number => itemAt(this.tails, id) + (bias[id] ?? 0);
    this.preferences = this.pools.map(({ jobs }) => jobs.toSorted((a, b) => urgency(b) - urgency(a)));
    this.deadline = deadline;
    this.nodesLeft = nodes;
    this.leastExcess = Infinity;
    this.finishes.fill(WAITING);
    this.started.fill(0);
    this.searched.clear();
    if (this.visit(0)) {
      return { kind: 'found', starts: this.problem.jobs.map(({ cycles }, id) => this.finish(id) - cycles) };
    }
    return this.nodesLeft < 0 ? { kind: 'undecided' } : { kind: 'impossible', bound: this.leastExcess };
  }

  private finish(id: number): number {
    return this.finishes[id] ?? WAITING;
  }

  private visit(now: number): boolean {
    if (--this.nodesLeft < 0) return false;
    const key = String.fromCharCode(...this.started);
    const rivals = this.searched.get(key) ?? [];
    if (rivals.some((rival) => this.isNoBetterThan(rival, now))) return false;

    const bound = this.bound(now);
    if (bound > this.deadline) {
      this.leastExcess = Math.min(this.leastExcess, bound);
      return false;
    }
    if (!this.finishes.includes(WAITING)) return true;

    const state = [now];
    this.finishes.forEach((finish, id) => finish > now && state.push(id, finish));
    const choices = this.pools.map(({ freeAt }, pool) => ({
      ready: itemAt(this.preferences, pool).filter(
        (id) => this.finish(id) === WAITING && this.earliest[id] === now,
      ),
      free: freeAt.lastIndexOf(now) + 1,
    }));
    const choose = (pool: number, next: number, free: number): boolean => {
      const ready = choices[pool]?.ready;
      if (ready === undefined) return this.moveOn(now);
      const { cycles } = itemAt(this.pools, pool);
      for (let index = next; index < ready.length && free > 0; index++) {
        const id = itemAt(ready, index);
        this.mark(id, now + cycles);
        if (choose(pool, index + 1, free - 1)) return true;
        this.mark(id, WAITING);
        const wouldIdle = ready.length - index <= free;
        if (this.nodesLeft < 0 || (cycles === 1 && wouldIdle)) return false;
      }
      return choose(pool + 1, 0, choices[pool + 1]?.free ?? 0);
    };
    if (choose(0, 0, itemAt(choices, 0).free)) return true;
    this.searched.set(key, [...(this.searched.get(key) ?? []), state]);
    return false;
  }

  private mark(id: number, finish: number): void {
    const unit = Math.floor(id / BITS_A_KEY_UNIT);
    this.finishes[id] = finish;
    this.started[unit] = (this.started[unit] ?? 0) ^ (1 << (id % BITS_A_KEY_UNIT));
  }

  private moveOn(now: number): boolean {
    let next = Infinity;
    for (const finish of this.finishes) if (finish > now && finish < next) next = finish;
    return next < Infinity && this.visit(next);
  }

  /** `rival` is a cycle, and then each job that was running in it, with its finish. */
  private isNoBetterThan(rival: readonly number[], now: number): boolean {
    if ((rival[0] ?? 0) > now) return false;
    for (let at = 1; at < rival.length; at += 2) {
      if ((rival[at + 1] ?? 0) > Math.max(now, this.finish(rival[at] ?? 0))) return false;
    }
    return true;
  }

  /** Sets each pool's `freeAt`. Returns, for each, when a job that was ready before now can next start. */
  private surveyPools(now: number): number[] {
    return this.pools.map(({ jobs, size, cycles, freeAt }) => {
      let held = 0;
      freeAt.fill(now);
      for (const id of jobs) if (this.finish(id) >= now) freeAt[held++] = this.finish(id);
      freeAt.sort();
      if (held === size) return itemAt(freeAt, 0);
      return freeAt.find((free) => free > now) ?? now + cycles;
    });
  }

  /** Sets `earliest`, and returns a bound on every schedule from here. It stops at the first past the deadline. */
  private bound(now: number): number {
    const { earliest, tails, deadline } = this;
    const { jobs } = this.problem;
    const nextChance = this.surveyPools(now);
    let bound = 0;
    for (let id = 0; id < jobs.length && bound <= deadline; id++) {
      const { after, cycles } = itemAt(jobs, id);
      let finish = this.finish(id);
      if (finish === WAITING) {
        let ready = 0;
        for (const before of after) {
          const known = this.finish(before);
          ready = Math.max(
            ready,
            known === WAITING ? (earliest[before] ?? 0) + itemAt(jobs, before).cycles : known,
          );
        }
        const pool = this.poolOf[id] ?? 0;
        const start = Math.max(
          ready < now ? (nextChance[pool] ?? now) : ready,
          this.pools[pool]?.freeAt[0] ?? now,
        );
        earliest[id] = start;
        finish = start + cycles;
      }
      bound = Math.max(bound, finish + (tails[id] ?? 0));
    }
    for (const { jobs: members, packing, freeAt } of this.pools) {
      packing.clear(freeAt);
      for (const id of members) {
        if (bound > deadline) return bound;
        if (this.finish(id) === WAITING)
          bound = Math.max(bound, packing.add(earliest[id] ?? 0) + (tails[id] ?? 0));
      }
    }
    return bound;
  }
}
