import { describe, expect, it } from 'vitest';
import { DESIGNS } from '../../web/catalog/designs';
import { PROGRAMS } from '../../web/catalog/programs';
import { Execution } from '../../web/sim/core/execution';
import { coreJob, resultOf } from '../../web/sim/core/run';
import { models, runToEnd } from '../support/hardware';
import { asPoint, weierstrassGroup } from '../support/oracle';

const GROUPS = [
  weierstrassGroup(5, -3, 1),
  weierstrassGroup(7, -3, 0),
  weierstrassGroup(11, -3, 4),
  weierstrassGroup(13, 3, 8),
  weierstrassGroup(17, 2, 2),
  weierstrassGroup(17, -3, 1),
  weierstrassGroup(23, 1, 0),
];

it('has curves of odd and even order, and points with y = 0, for a = −3 too', () => {
  const javeed = GROUPS.filter(({ curve }) => curve.a === curve.p - 3n);
  expect(new Set(javeed.map(({ size }) => size % 2))).toEqual(new Set([0, 1]));
  expect(javeed.some(({ points }) => points.some(([, y]) => y === 0))).toBe(true);
});

describe.each(PROGRAMS.map((program, index) => ({ ...program, index })))(
  '$coords.id, $formulas.id, $method.id',
  (program) => {
    it('is right for every point and every scalar to past the order', async () => {
      const exceptions = new Set();
      for (const [index, { curve, points, add, neutral, size }] of GROUPS.entries()) {
        if (program.formulas.objection?.(curve)) continue;
        // The hardware varies with the curve and the program, so that all of it meets the exceptional cases.
        const design = DESIGNS[(index + program.index) % DESIGNS.length].id;
        const muls = 1 + ((index + program.index) % 6);
        const model = await models.open('core', design, 5);
        const choice = {
          coords: program.coords.id,
          formulas: program.formulas.id,
          method: program.method.id,
        };
        for (const base of points) {
          let expected = neutral;
          for (let k = 0n; k <= size + 6; k++, expected = add(expected, base)) {
            const job = coreJob({
              ...choice,
              curve,
              point: asPoint(base),
              k,
              design,
              muls,
              schedule: 'list',
            });
            const execution = runToEnd(new Execution(model, job));
            expect(resultOf(execution), `${k} · (${base}) mod ${curve.p}`).toEqual(asPoint(expected));
            for (const { block, exit } of execution.visits)
              exceptions.add(job.program.blocks[block].exits[exit].exception);
          }
        }
      }
      for (const met of [
        /equal/,
        /opposite/,
        /y = 0/,
        /One point is at infinity/,
        /result is the point at infinity/,
      ]) {
        expect([...exceptions].join('\n')).toMatch(met);
      }
    });
  },
);
