import { randomLcg } from 'd3-random';
import { LRUCache } from 'lru-cache';
import { lowerBound } from './bounds';
import { justify } from './compact';
import { listSchedule } from './list';
import { isPlain, makespan, mirrored, type Problem, reversed } from './problem';
import { Search } from './search';
import { bestShared } from './shared';

export interface Best {
  readonly starts: readonly number[];
  /** Proved: no schedule is shorter. */
  readonly lowerBound: number;
}

/** The nodes for each search of a round. Counting nodes, not time, makes a link give one schedule everywhere. */
const ROUNDS = [100, 100, 200, 200, 400, 400, 800, 1600, 3200];
/** A node costs about as much as the block has jobs, so a larger block than this gets fewer. */
const USUAL_JOBS = 50;

/**
 * Closes in from both sides: a search at the lower bound either meets it or raises it, and one just under
 * the best so far either improves on that or proves it. Each is run forwards and backwards in time, since
 * a block that is hard one way is often easy the other.
 */
function search(problem: Problem): Best {
  let starts = listSchedule(problem);
  let bound = lowerBound(problem);
  const length = (): number => makespan(problem, starts);
  if (length() > bound) starts = justify(problem, starts);
  if (length() === bound) return { starts, lowerBound: bound };

  const directions = [
    { search: new Search(problem), forwards: (found: number[]) => found },
    { search: new Search(reversed(problem)), forwards: (found: number[]) => mirrored(problem, found) },
  ];
  const random = randomLcg(1);
  const scale = Math.min(1, (USUAL_JOBS / problem.jobs.length) ** 2);
  for (const [round, nodes] of ROUNDS.entries()) {
    for (const { search, forwards } of directions) {
      const bias = problem.jobs.map(({ cycles }) => (round === 0 ? 0 : random() * (cycles + 2)));
      for (const deadline of [() => length() - 1, () => bound]) {
        while (bound < length()) {
          const verdict = search.decide(deadline(), nodes * scale, bias);
          if (verdict.kind === 'undecided') break;
          if (verdict.kind === 'found') starts = justify(problem, forwards(verdict.starts));
          else bound = Math.min(verdict.bound, length());
        }
      }
    }
  }
  return { starts, lowerBound: bound };
}

const remembered = new LRUCache<string, Best>({ max: 2000 });

/** The shortest schedule that a bounded exact search finds. Many programs share a block, so results are kept. */
export function bestSchedule(problem: Problem): Best {
  const key = JSON.stringify(problem);
  const best = remembered.get(key) ?? (isPlain(problem) ? search : bestShared)(problem);
  remembered.set(key, best);
  return best;
}
