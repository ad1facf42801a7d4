import { pairs } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AXIS_HEIGHT, layOutGantt, leastGanttSize } from '../../../web/views/ganttLayout';
import { stateOf } from '../../../web/views/operationMarks';
import { labelledCycles, timeScale } from '../../../web/views/timeScale';
import { executed, randomBlocks, serialBlock } from './blocks';

const product = ['m', 'X', 'mul', 'Y'];
const addition = ['s', 'X', 'add', 'Y'];
const fourInARow = [product, addition, addition, addition, addition, product];
const layOut = (block, width, muls = 1) =>
  layOutGantt({ block, operations: executed(block, 1000), start: 1000, muls }, { width, height: 220 });

test('an operation runs from its start until its result can be read', () => {
  expect([4, 5, 7, 8].map((cycle) => stateOf({ start: 5, end: 8 }, cycle))).toEqual([
    'waiting',
    'running',
    'running',
    'done',
  ]);
});

test.each([
  [1130, 24],
  [360, 20],
])('at %i px, additions between 133-cycle products are %i px wide and apart', (width, least) => {
  const { bars, scale } = layOut(serialBlock(fourInARow), width);
  for (const bar of bars) expect(bar.width).toBeGreaterThanOrEqual(least);
  for (const [left, right] of pairs(bars)) expect(left.x + left.width).toBeLessThan(right.x);
  expect(scale.widened.map(({ start }) => start)).toEqual([133, 134, 135, 136]);
});

test('the scale stays even when single cycles are wide enough', () => {
  const { scale, footnote } = layOut(serialBlock(fourInARow, 9), 1130);
  expect(scale.widened).toEqual([]);
  expect(footnote).toBe('');
  expect(scale.x(11)).toBeCloseTo(scale.x(22) / 2);
});

test('an even axis is labelled in round cycles of the whole run', () => {
  expect(labelledCycles(timeScale([], 40, 400), [], 57, 50).map((cycle) => cycle + 57)).toEqual([
    57, 70, 80, 90,
  ]);
});

test('the scale fills the panel, every cycle can be sought, and labels keep apart', () => {
  fc.assert(
    fc.property(randomBlocks, fc.integer({ min: 300, max: 1600 }), (block, panel) => {
      const { scale, width, bars } = layOut(block, panel);
      expect(scale.x(block.length)).toBeCloseTo(width);
      for (const { start } of bars) {
        expect(Math.floor(scale.x.invert((scale.x(start) + scale.x(start + 1)) / 2))).toBe(start);
      }
      for (const [a, b] of pairs(labelledCycles(scale, bars, 1000, 60))) {
        expect(scale.x(b) - scale.x(a)).toBeGreaterThanOrEqual(60);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('idle multipliers have rows, the divider only when used, and eight rows fit', () => {
  expect(layOut(serialBlock([product]), 1130, 2).rows.map(({ unit }) => unit)).toEqual([
    'mul0',
    'mul1',
    'add',
  ]);
  const { rows, axisY } = layOut(serialBlock([['x', 'X', 'div', 'Z']]), 1130, 6);
  expect(rows.map(({ unit }) => unit).slice(5)).toEqual(['mul5', 'add', 'div']);
  expect(axisY + AXIS_HEIGHT).toBeLessThanOrEqual(220);
});

test('bars stand where the hardware ran them, not where the compiler planned', () => {
  const operations = [{ id: 0, unit: 'mul1', start: 12, end: 20 }];
  const { bars, rows } = layOutGantt(
    { block: serialBlock([product]), operations, start: 10, muls: 2 },
    { width: 800, height: 220 },
  );
  expect(bars).toMatchObject([{ start: 2, end: 10, y: rows[1].y }]);
});

const single = (start) => ({ start, end: start + 1 });
const widthOf = ({ x }, { start, end }) => x(end) - x(start);

test('equal products are equally wide, however many additions run beside them', () => {
  const long = [0, 17, 34, 51].map((start) => ({ start, end: start + 17 }));
  const short = [17, 18, 19, 20, 25, 26, 40, 68].map(single);
  const scale = timeScale(short, 69, 400, { long });
  for (const product of long) expect(widthOf(scale, product)).toBeCloseTo(widthOf(scale, long[0]));
  for (const addition of short) expect(widthOf(scale, addition)).toBeCloseTo(widthOf(scale, short[0]));
  expect(widthOf(scale, short[0])).toBeGreaterThan(12);

  // Six additions beside one product would be under 5 px wide.
  const narrow = timeScale(short, 69, 130, { long });
  expect(narrow.isProportional).toBe(false);
  expect(widthOf(narrow, short[0])).toBeGreaterThan(9);
});

test('a scale that claims to be proportional is so, for products that overlap in any way', () => {
  const products = fc.array(fc.tuple(fc.nat(200), fc.constantFrom(17, 66)), { minLength: 1, maxLength: 12 });
  let uneven = 0;
  fc.assert(
    fc.property(products, fc.uniqueArray(fc.nat(265), { minLength: 1, maxLength: 20 }), (spans, cycles) => {
      const long = spans.map(([start, length]) => ({ start, end: start + length }));
      const scale = timeScale(cycles.map(single), 266, 800, { long });
      for (const cycle of cycles) expect(widthOf(scale, single(cycle))).toBeGreaterThanOrEqual(7);
      for (const [left, right] of pairs(scale.x.range())) expect(right).toBeGreaterThan(left);
      expect(scale.x(266)).toBeCloseTo(800);
      if (!scale.isProportional) return void uneven++;
      const rates = long.map((each) => widthOf(scale, each) / (each.end - each.start));
      for (const rate of rates) expect(rate).toBeCloseTo(rates[0]);
    }),
    { seed: 3, numRuns: 60 },
  );
  expect(uneven).toBeLessThan(6);
});

const scheduleOf = (block, more) => ({ block, operations: executed(block, 0), start: 0, muls: 2, ...more });

test('true scale gives every cycle the same width, and needs no footnote', () => {
  const schedule = scheduleOf(serialBlock(fourInARow), { isTrueScale: true });
  const { scale, width, footnote } = layOutGantt(schedule, { width: 590, height: 220 });
  for (const cycle of [0, 133, 200]) expect(widthOf(scale, single(cycle))).toBeCloseTo(width / 270);
  expect(footnote).toBe('');
});

test('in its least room a schedule keeps its footnote, and while editing every label', () => {
  const block = serialBlock(
    [product, ...Array(14).fill(['Longer', 'X', 'add', 'Y']), ...Array(9).fill(product)],
    17,
  );
  const schedule = scheduleOf(block, { isEditing: true });
  const least = leastGanttSize(schedule);
  const { bars, footnote, height } = layOutGantt(schedule, least);
  expect(bars.map(({ label }) => label)).not.toContain('');
  expect(footnote).toMatch(/^Not to scale/);
  expect(height).toBeLessThanOrEqual(least.height);
});
