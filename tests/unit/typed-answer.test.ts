import { expect, test } from 'vitest';
import { matches } from '../../web/course/figures/answer';
import { figureOf, inBase } from '../../web/course/figures/figure';
import { orProblem } from '../../web/math/refusal';

const count = (value) => figureOf(value, ['simulated']);
const cost = (text) => ({ amount: 0.5, text, origins: ['synthesised'] });

// Each row has a figure, then the right answers, the wrong ones and those that are refused, between bars.
test.each([
  [
    count(16n),
    '16 cycles|16cycles|16 Clock Cycles.|16 cc|16 (cycles)|16.|16.0|z = 16|R1=16|It takes 16 cycles|about 16|sixteen|Sixteen cycles|１６|0x10 cycles|0b10000 cycles|10 in hex|10000₂|16 mod 23|16 (mod p)|39 - 23 = 16|16 more|16x|16 cycles per second',
    '17 cycles|160|39 mod 23|-16 cycles|six|16 in hex|16 - 1 cycles',
    '16 or 17|16 or more|16 thousand|16k|16 and a half|not 16|16.5 cycles|16 ns|16 %|cycles|z =|16 = 39 mod 23|a few',
  ],
  [count(0n), 'none|Zero|0 cycles', 'one', 'nobody'],
  [count(12345n), '12,345 cycles|12 345 cycles', '12 cycles', '12.345 cycles'],
  [figureOf(40n, []), '40 ns|40%', '4 ns', 'twenty twenty'],
  [inBase(count(5n), 'bin'), '0101|0101 in binary|5 decimal|z = 0101|0101 bits', '101 decimal|0110', 'bits'],
  [inBase(count(0xc1n), 'hex'), 'C1|c1 hex|0xC1.|193 in decimal', '193|c1 cc', 'c1 or c2'],
  [
    figureOf(1.5, []),
    '1.5×|×1.5|1,5x|about 1.5 times as fast|≈1.5|~1.5|3/2|1.5:1|speed-up = 1.5',
    '1.5/2|15|twice',
    '1.5 or 2|1.5 thousand|1.5.2|fast',
  ],
  [cost('1.23 µs'), '1.23|1.2 us|1.23μs|1230 ns|1,230 nanoseconds|1.23e-6 s', '1.23 ns|1230', '1.23 nJ'],
  [cost('0.25 mm²'), '0.25 mm2|0.25 mm^2|250000 µm²', '0.25 um2', '0.25 kGE'],
  [cost('1.2 GHz'), '1200 MHz|1200mhz', '1.2 MHz', '1.2 ns'],
  [cost('3 mm²·µs'), '3|3000 mm2*ns', '3 mm²·ns', '3 mm²'],
  [cost('99 %'), '99|99%|99 percent', '9.9 %', '99 ns'],
  [
    { text: '(6, 3)' },
    '6 3|[6; 3]|x = 6, y = 3|y=3 and x=6|21P = (6, 3).|(0x6, 0x3)',
    '63|(3, 6)|x=3, y=6|6|infinity|(6, 3, 1)',
    ' ',
  ],
  [{ text: 'infinity' }, 'O|∞|The point at infinity|19P = inf', '(0, 0)', ''],
])('answers to $text', (figure, right, wrong, refused) => {
  for (const text of right.split('|'))
    expect(
      orProblem(() => matches(text, figure)),
      text,
    ).toBe(true);
  for (const text of wrong.split('|'))
    expect(
      orProblem(() => matches(text, figure)),
      text,
    ).toBe(false);
  for (const text of refused.split('|')) expect(() => matches(text, figure), text).toThrow(/answer/);
});

test('an answer past the limit is refused', () => {
  expect(() => matches('1 '.repeat(5000), count(1n))).toThrow('may have 1200 characters');
});
