import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cycleUnit, tourStops, unitOfStops } from '../../web/features/playback/steps';
import { indices } from '../../web/math/lists';

const every = (size, last) =>
  unitOfStops(
    '',
    '',
    indices(last / size).map((index) => index * size),
    last,
  );

test('a clicker takes every cycle of a short run, and ever larger steps in a long one', () => {
  expect(tourStops([cycleUnit(6)], 2, 6)).toEqual([2, 3, 4, 5, 6]);
  expect(tourStops([cycleUnit(6)], 6, 6)).toEqual([6]);
  expect(tourStops([cycleUnit(900), every(10, 900), every(300, 900)], 0, 900)).toEqual([
    0, 1, 2, 3, 10, 20, 30, 300, 600, 900,
  ]);
  expect(tourStops([cycleUnit(1e6), every(1000, 1e6)], 0, 1e6)).toEqual([
    0, 1, 2, 3, 1000, 2000, 3000, 203_000, 402_000, 602_000, 801_000, 1e6,
  ]);
  expect(tourStops([cycleUnit(900), every(10, 900)], 300, 349)).toEqual([
    300, 301, 302, 303, 310, 320, 330, 340, 349,
  ]);
});

test('no lesson asks for a key that a phone lacks', () => {
  for (const file of readdirSync('web/lessons'))
    expect(readFileSync(`web/lessons/${file}`, 'utf8')).not.toMatch(
      /(press|with) ([→←]|(space|home|end|enter)\b)/i,
    );
});
