import { expect, test } from 'vitest';
import { readExponentConfig } from '../../web/config/exponent';
import { whySaved } from '../../web/routes/exponent/savings';
import { runWorkload } from '../../web/sim/core/workload';
import { EXPONENTIATION } from '../../web/sim/exponent/run';
import { models } from '../support/hardware';

async function explain(fields) {
  const run = (muls) =>
    runWorkload(EXPONENTIATION, readExponentConfig({ p: '65519', x: '7', ...fields, muls }), models);
  const [one, two] = [await run('1'), await run('2')];
  return { saved: one.cycles - two.cycles, why: whySaved(fields.method, one, two) };
}

test('left to right gains only in the conversions of a Montgomery core, by one product', async () => {
  expect(await explain({ design: 'mmm', e: '45', method: 'left-to-right' })).toEqual({
    saved: 18,
    why: 'The loop gains nothing: each product needs the one before. Converting x and 1 to Montgomery form at once saves 18 cycles.',
  });
});

test('the reasons account for every cycle that a second multiplier saves', async () => {
  for (const machine of ['ideal', 'lean'])
    for (const design of ['r2im', 'mmm'])
      for (const method of ['left-to-right', 'right-to-left', 'ladder'])
        for (const e of ['0', '45']) {
          const { saved, why } = await explain({ machine, design, method, e });
          const named = [...why.matchAll(/saves (\d+)/g)].reduce(
            (sum, [, cycles]) => sum + Number(cycles),
            0,
          );
          expect(named, `${machine} ${design} ${method} ${e}: ${why}`).toBe(saved);
          expect(why.includes('Montgomery')).toBe(design === 'mmm');
          expect(why).not.toContain('undefined');
        }
});
