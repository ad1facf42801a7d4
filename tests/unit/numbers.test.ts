import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber, parseCycle, parseInteger } from '../../web/config/numbers';
import { Refusal } from '../../web/math/refusal';
import { problemOf } from './refusals';

const parse = (text) => parseInteger('x', text, 521);

test.each([
  ['251', 251n],
  ['0251', 251n],
  ['0XFB', 251n],
  ['0b1111_1011', 251n],
  ["8'hfb", 251n],
  ["8'B11111011", 251n],
  ["'d251", 251n],
  ["9'o373", 251n],
  ['Fb', 251n],
  ['1 000 003', 1000003n],
  ['FFFFFFFF 00000001\r\n  00000000', 0xffffffff0000000100000000n],
  ['00:ff:\n    01', 0xff01n],
  ['0b:10', 0x0b10n],
  ['0b3f', 0x0b3fn],
  ['2^255-19', 2n ** 255n - 19n],
  ['2**255 − 19', 2n ** 255n - 19n],
  ['2^521 - 1', 2n ** 521n - 1n],
  ['3*2^5+0x10', 112n],
  ['2^2^3', 256n],
  ['−3', -3n],
  ['-2^2', -4n],
  ['1^99999999999999', 1n],
])('reads %j', (text, value) => {
  expect(parse(text)).toBe(value);
});

test.each([
  [' ', 'has no value'],
  ['12g', 'not a whole number'],
  ['1.5', 'not a whole number'],
  ['2^', 'not a whole number'],
  ['2^-1', 'not a whole number'],
  ['--3', 'not a whole number'],
  ['0x', 'hexadecimal digits'],
  ["8'b102", 'binary digits'],
  ["4'hfb", 'more than its stated width'],
  ['1e6', 'ambiguous'],
  ['0b102', 'ambiguous'],
  ['12:34', 'ambiguous'],
  ['2^521', 'limit is 521 bits'],
  ['9^9^9^9', 'limit is 521 bits'],
  ['2^4000*'.repeat(5) + '1', 'limit is 521 bits'],
])('refuses %j', (text, message) => {
  expect(problemOf(() => parse(text))).toMatchObject({
    field: 'x',
    message: expect.stringContaining(message),
  });
});

test('refuses a megabyte of digits, and offers a prefix for an ambiguous number', () => {
  expect(problemOf(() => parse('9'.repeat(1e6))).message).toContain('limit');
  expect(problemOf(() => parse('12:34')).fix).toBe('0x1234');
});

test('a cycle is a natural number', () => {
  expect(parseCycle('1_000')).toBe(1000);
  expect(problemOf(() => parseCycle('-1'))).toMatchObject({
    field: 't',
    message: expect.stringContaining('negative'),
  });
});

test('reads what it writes', () => {
  fc.assert(
    fc.property(fc.bigInt(), (value) => parse(formatNumber(value)) === value),
    { seed: 1 },
  );
});

test('any text gives a number or a refusal', () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0129abdefhx'^*+-:_ ") });
  const isHandled = (text) => {
    try {
      return typeof parse(text) === 'bigint';
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  fc.assert(fc.property(texts, isHandled), { seed: 1, numRuns: 3000 });
});
