import { itemAt } from '../../math/lists';
import { chainLengths, earliestStarts, type Problem } from './problem';

/**
 * No schedule is shorter than this. Take the jobs of one kind that cannot start before cycle h and
 * leave at least t cycles of work behind them: they need h + t, and their rounds on the units.
 */
export function lowerBound(problem: Problem): number {
  const heads = earliestStarts(problem);
  const chains = chainLengths(problem);
  const jobs = problem.jobs.map((job, id) => ({
    ...job,
    head: itemAt(heads, id),
    tail: itemAt(chains, id) - job.cycles,
  }));
  let bound = 0;
  for (const { unit, cycles, head } of jobs) {
    const tails = jobs.filter((job) => job.unit === unit && job.head >= head).map(({ tail }) => tail);
    tails
      .sort((a, b) => b - a)
      .forEach((tail, rank) => {
        bound = Math.max(bound, head + Math.ceil((rank + 1) / problem.units[unit]) * cycles + tail);
      });
  }
  return bound;
}
