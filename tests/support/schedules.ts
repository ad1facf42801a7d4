import fc from 'fast-check';
import { expect } from 'vitest';

/** Random scheduling problems of up to `size` jobs. */
export function problems(size) {
  const job = fc.tuple(
    fc.constantFrom('mul', 'mul', 'mul', 'add', 'add', 'add', 'div'),
    fc.nat(40),
    fc.nat(40),
  );
  return fc
    .tuple(
      fc.array(job, { minLength: 1, maxLength: size, size: 'max' }),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 2, max: 7 }),
    )
    .map(([jobs, muls, latency]) => ({
      jobs: jobs.map(([unit, ...picks], id) => ({
        unit,
        cycles: { add: 1, mul: latency, div: 2 * latency }[unit],
        after: [...new Set(picks.map((pick) => pick % (id + 2)).filter((before) => before < id))],
      })),
      units: { add: 1, mul: muls, div: 1 },
    }));
}

export function expectLegal({ jobs, units }, starts) {
  jobs.forEach(({ unit, after }, id) => {
    const ready = Math.max(0, ...after.map((before) => starts[before] + jobs[before].cycles));
    const busy = jobs.filter(
      (job, other) =>
        job.unit === unit && starts[other] <= starts[id] && starts[id] < starts[other] + job.cycles,
    );
    expect(starts[id]).toBeGreaterThanOrEqual(ready);
    expect(busy.length).toBeLessThanOrEqual(units[unit]);
  });
}
