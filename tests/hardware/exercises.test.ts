// The command line gives what the page shows of a challenge and of a hidden key.
import { csvParse, autoType } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { runLinks } from '../../cli/run';
import { readCoreConfig } from '../../web/config/core';
import { parseLink } from '../../web/config/link';
import { exportFile } from '../../web/export';
import { PowerService } from '../../web/sim/power/service';
import { seededKey } from '../../web/sim/power/target';
import { models } from '../support/hardware';

async function run(link) {
  const lines = [];
  await runLinks([link], { appDir: 'public', print: (line) => lines.push(JSON.parse(line)) });
  return lines[0];
}

async function power(link, options) {
  const { bytes } = await exportFile(
    { link: parseLink(link), format: 'power', ...options },
    models,
    new Map(),
  );
  return csvParse(new TextDecoder().decode(bytes), autoType);
}

const doubling = ({ blocks }) => blocks.find(({ name }) => name === 'double');

describe('a challenge', () => {
  const LINK = '#/core?coords=jacobian&muls=2&block=double';

  test('starts serial, beside the fields of the usual run', async () => {
    const { challenge, ...usual } = await run(`${LINK}&mode=challenge`);
    expect(usual).toEqual(await run(LINK));
    expect(doubling(challenge)).toEqual({
      name: 'double',
      cycles: 103,
      best: 49,
      solved: false,
      score: '103 cycles (yours: 54 over the optimum of 49)',
    });
    expect(challenge.cycles).toBeGreaterThan(usual.cycles);
  });

  test('scores each block’s edit', async () => {
    const edit = doubling(await run(LINK)).ops.map(
      ({ start, unit }) => start + unit.replace('mul', 'm').replace('add', ''),
    );
    const { challenge } = await run(`${LINK}&mode=Challenge&edit.double=${edit}`);
    expect([doubling(challenge).solved, challenge.solved]).toEqual([true, false]);
  });

  test.each(['#/exponent?method=ladder&muls=2', '#/formula?op3=r=u*v-u*u&muls=2'])(
    'is scored on %s',
    async (link) => {
      expect((await run(`${link}&mode=challenge`)).challenge.solved).toBe(false);
    },
  );
});

describe('the power trace', () => {
  const LINK = '#/core?curve=teach16&coords=jacobian&design=r2im&muls=3&method=da';
  const key = seededKey(15, 7);

  test('of an exercise is that of the hidden key, which is not printed', async () => {
    const { exercise, notices, ...usual } = await run(`${LINK}&k=3&secret=7`);
    expect(usual).toEqual(await run(`${LINK}&k=3`));
    expect(notices).toMatchObject([{ field: 'secret' }]);
    const { cycles } = await run(`${LINK}&k=${key}`);
    expect(exercise).toEqual({ secret: 7, noise: 0, keyBits: 15, cycles, reader: { right: 14, of: 14 } });

    const hidden = await power(`${LINK}&secret=7&noise=32`);
    const open = await power(`${LINK}&k=${key}&seed=7&noise=32`);
    expect([hidden.columns, hidden.length]).toEqual([['cycle', 'power'], cycles]);
    expect([...hidden]).toEqual(open.map(({ cycle, power }) => ({ cycle, power })));
  });

  test('is what the tab draws, in any range, and its blocks spell the key', async () => {
    const link = `${LINK}&k=45&noise=8&seed=3`;
    const rows = await power(link);
    const service = new PowerService(models);
    await service.open(readCoreConfig(parseLink(link).fields));
    const { mean } = await service.envelope([0, rows.length], { deviation: 8, seed: 3 });
    rows.forEach((row, cycle) => expect(row.power).toBeCloseTo(mean[cycle], 2));
    expect([...new Set(rows.filter(({ block }) => block === 'add').map((row) => row.bit_index))]).toEqual([
      3, 2, 0,
    ]);
    expect([...(await power(link, { from: '100', to: '299' }))]).toEqual(rows.slice(100, 300));
  });

  test('of an exercise that the page refuses is a notice, and the usual run stands', async () => {
    expect(await run('#/exponent?secret=x')).toMatchObject({ ok: true, notices: [{ field: 'secret' }] });
  });

  test.each([
    [`${LINK}&secret=1`, { format: 'trace' }, 'hides the key'],
    [`${LINK}&mode=challenge`, {}, 'hides the best schedule'],
    ['#/multiplier', {}, 'has no power trace'],
    [LINK, { to: '500000' }, 'at most 500000 cycles'],
  ])('%s %j is refused', (link, options, message) => expect(power(link, options)).rejects.toThrow(message));
});
