import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestSchedule } from '../../web/compiler/schedule/best';
import { lowerBound } from '../../web/compiler/schedule/bounds';
import { listSchedule } from '../../web/compiler/schedule/list';
import { makespan } from '../../web/compiler/schedule/problem';
import { fitsAt, sharedProblems } from '../support/schedules';

const isLegal = (problem, starts) => starts.every((start, id) => fitsAt(problem, starts, id, start));

/** Tries every start of every job. It leaves out only what the job's own successors rule out. */
function canEndBy(problem, deadline) {
  const { jobs, hasPorts } = problem;
  const chain = (id) =>
    jobs[id].cycles +
    Math.max(
      0,
      ...jobs.map(({ after }, next) => (after.includes(id) ? (hasPorts ? 3 : 0) + chain(next) : 0)),
    );
  const latest = jobs.map((_, id) => deadline - chain(id));
  const starts = [];
  const place = (id) => {
    if (id === jobs.length) return true;
    for (let start = 0; start <= latest[id]; start++) {
      if (!fitsAt(problem, starts, id, start)) continue;
      starts[id] = start;
      if (place(id + 1)) return true;
      starts.length = id;
    }
    return false;
  };
  return place(0);
}

it('calls a schedule on shared ports or pipelined units optimal only if brute force finds none shorter', () => {
  const seen = { improved: 0, searched: 0 };
  const holds = fc.property(sharedProblems(6), (problem) => {
    const [best, listed] = [bestSchedule(problem), listSchedule(problem)];
    const length = makespan(problem, best.starts);
    expect([isLegal(problem, best.starts), isLegal(problem, listed)]).toEqual([true, true]);
    expect([canEndBy(problem, length), canEndBy(problem, length - 1)]).toEqual([true, false]);
    expect(best.lowerBound).toBe(length);
    expect(lowerBound(problem)).toBeLessThanOrEqual(length);
    if (length < makespan(problem, listed)) seen.improved++;
    if (lowerBound(problem) < length) seen.searched++;
  });
  fc.assert(holds, { seed: 4, numRuns: Number(process.env.FIELDSCOPE_FUZZ ?? 1) * 600 });
  expect(seen.improved).toBeGreaterThan(5);
  expect(seen.searched).toBeGreaterThan(5);
});

it('gives legal schedules of larger blocks, between the bound and the list schedule', () => {
  const holds = fc.property(sharedProblems(40), (problem) => {
    const { starts, lowerBound: bound } = bestSchedule(problem);
    expect(isLegal(problem, starts)).toBe(true);
    expect(makespan(problem, starts)).toBeGreaterThanOrEqual(bound);
    expect(makespan(problem, starts)).toBeLessThanOrEqual(makespan(problem, listSchedule(problem)));
  });
  fc.assert(holds, { seed: 5, numRuns: 30 });
});
