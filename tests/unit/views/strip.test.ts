import { expect, test } from 'vitest';
import { cellAt, layOutStrip, spansWithin, windowOffset } from '../../../web/views/stripLayout';

const blocks = [
  { name: 'start', role: 'setup', exits: [{}] },
  { name: 'double', role: 'loop', exits: [{}] },
  { name: 'add', role: 'loop', exits: [{}, { exception: 'P = Q.' }] },
  { name: 'P = Q', role: 'exception', exits: [{}] },
  { name: 'to affine', role: 'finish', exits: [{}] },
];

function visitsOf(rows) {
  let end = 0;
  return rows.map(([block, cycles, bitIndex, exit = 0]) => ({
    block,
    start: end,
    end: (end += cycles),
    bitIndex,
    bit: true,
    exit,
  }));
}

const short = layOutStrip(
  blocks,
  visitsOf([
    [0, 1, 1],
    [1, 50, 1],
    [2, 100, 1, 1],
    [3, 50, 1],
    [1, 50, 0],
    [4, 80, 0],
  ]),
  1000,
);

test('a short run fills the panel by duration, with room for the shortest name', () => {
  expect(short.windowed).toBe(false);
  expect(short.width).toBeCloseTo(1000);
  expect(short.cells[2].width).toBeCloseTo(2 * short.cells[1].width);
  expect(short.cells[0].width).toBeGreaterThan(40);
});

test('set-up and conversion belong to no bit', () => {
  expect(short.bits).toMatchObject([
    { bitIndex: 1, start: 1, end: 201 },
    { bitIndex: 0, start: 201, end: 251 },
  ]);
});

test('a visit is exceptional by the exit that it took', () => {
  expect(short.cells.filter((cell) => cell.exception)).toMatchObject([{ index: 2, exception: 'P = Q.' }]);
});

test('a visit owns its first cycle, and the last one the final frame too', () => {
  expect([0, 1, 50, 51, 331].map((cycle) => cellAt(short, cycle).index)).toEqual([0, 1, 1, 2, 5]);
});

test('a long run shows a full window of a few visits round any one', () => {
  const long = layOutStrip(
    blocks,
    visitsOf(Array.from({ length: 2000 }, (_, i) => [1 + (i % 2), 50, i >> 1])),
    1000,
  );
  expect(long.windowed).toBe(true);
  for (const cell of [long.cells[0], long.cells[777], long.cells[1999]]) {
    const offset = windowOffset(long, cell, 1000);
    const shown = spansWithin(long.cells, offset, offset + 1000);
    expect(shown).toContain(cell);
    expect(shown.length).toBeLessThan(25);
    expect(shown[0].x).toBeLessThanOrEqual(offset);
    expect(shown.at(-1).x + shown.at(-1).width).toBeGreaterThanOrEqual(offset + 1000);
  }
});
