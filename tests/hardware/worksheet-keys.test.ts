import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { makeBatch } from '../../web/course/worksheet/batch';
import { answerTable, codeOf } from '../../web/course/worksheet/key';
import { readWorksheet } from '../../web/course/worksheet/options';
import { toCsv } from '../../web/export/csv';
import { models } from '../support/hardware';

const batchOf = (fields) => makeBatch(readWorksheet(fields).options, models);
const rowsOf = async (fields) => csvParse(toCsv(answerTable(await batchOf(fields))).slice(1));

test('a trace’s key has every cycle of every variant', async () => {
  const rows = await rowsOf({ design: 'r2im', p: '251', count: '3' });
  expect(rows).toHaveLength(3 * 9);
  for (const { given, cycle, z, result } of rows) {
    const [x, y] = given.match(/\d+/g).map(Number);
    expect([z, result].map(Number)).toEqual([(x * (y >> (9 - cycle))) % 251, (x * y) % 251]);
  }
});

test('a schedule’s key has every operation, with its time and value', async () => {
  const rows = await rowsOf({ from: 'formula', op3: 'r = (u+v)*u', p: '251', design: 'r2im', count: '1' });
  const [u, v] = rows[0].given.match(/\d+/g).map(Number);
  expect([...rows]).toMatchObject([
    { operation: 'u + v', unit: 'add', start: '0', value: String((u + v) % 251), length: '10' },
    { unit: 'mul0', start: '1', end: '10', value: String(((u + v) * u) % 251), lower_bound: '10' },
  ]);
});

test('a code tells sheets apart by what they show, and by nothing else', async () => {
  const codes = async (seed, p, count) =>
    (await batchOf({ design: 'r2im', seed, p, count })).variants.map(codeOf);
  expect(new Set([...(await codes('1', '251', '10')), ...(await codes('2', '251', '10'))]).size).toBe(20);
  // Each seed orders the same 25 sheets in its own way.
  expect((await codes('1', '5', '25')).sort()).toEqual((await codes('2', '5', '25')).sort());
});
