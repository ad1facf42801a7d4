import { expect, test } from 'vitest';
import { numberText, shorten } from '../../../web/config/numberText';
import { advance, cycleUnit, unitOfStops } from '../../../web/features/playback/steps';

test('a unit stops at its stops and at both ends', () => {
  const unit = unitOfStops('u', 'U', [3, 10], 15);
  expect([0, 3, 4, 10, 15].map((cycle) => unit.next(cycle))).toEqual([3, 10, 10, 15, 15]);
  expect([0, 3, 4, 10, 15].map((cycle) => unit.previous(cycle))).toEqual([0, 0, 3, 3, 10]);
});

test.each([
  [0.25, 2],
  [4, 32],
  [1000, 8000],
  [Infinity, 1e6],
])('eight seconds at %d steps a second reach cycle %d', (speed, cycle) => {
  let playhead = { cycle: 0, owed: 0 };
  for (let frame = 0; frame < 8 * 64; frame++)
    playhead = advance(playhead, 1 / 64, speed, cycleUnit(1e6), 1e6);
  expect(playhead.cycle).toBe(cycle);
});

test('a number is written with its prefix and shortened in the middle', () => {
  expect(['dec', 'hex', 'bin'].map((base) => numberText(11n, base))).toEqual(['11', '0xb', '0b1011']);
  expect(shorten('1234567', 7)).toBe('1234567');
  expect(shorten('12345678', 7)).toBe('123…678');
});
