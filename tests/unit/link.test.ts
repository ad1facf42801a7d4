import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLink, missingTail, parseLink } from '../../web/config/link';
import { problemOf } from './refusals';

const LINK = '#/core?v=1&curve=P-256&k=2^7+1';
const FIELDS = { curve: 'P-256', k: '2^7+1' };

test('writes a readable link', () => {
  expect(formatLink('core', FIELDS)).toBe(LINK);
});

test.each([
  LINK,
  LINK.slice(1),
  LINK.slice(2),
  '#/core/?curve=P-256&&k=2^7+1&',
  `https://example.org/course/?from=mail${LINK}`,
  `(see https://example.org/${LINK}).`,
  `<https://example.org/${LINK}>`,
  LINK.replaceAll('&', '&amp;'),
  LINK.replaceAll('&', '&amp;amp;'),
  LINK.replace('cur', 'cur\r\n  '),
  `${LINK}%3E.`,
  `${LINK}%E2%80%9D`,
  LINK.replace('cur', 'cur%0D%0A').replace('P-', 'P-%0A%20'),
  LINK.replace('cur', 'cur%20'),
  LINK.replaceAll('&', '&amp%3B'),
  encodeURI(LINK),
  encodeURI(encodeURI(LINK)),
  `#${encodeURIComponent(LINK.slice(1))}`,
  `https://example.org/${encodeURIComponent(encodeURIComponent(LINK))}`,
])('reads %j', (text) => {
  expect(parseLink(text)).toEqual({ page: 'core', fields: FIELDS });
});

test.each(['', '#', '#/', 'https://example.org/app/'])('%j leads to the first page', (text) => {
  expect(parseLink(text)).toEqual({ page: 'multiplier', fields: {} });
});

test('keeps a bracket that closes one of its own', () => {
  expect(parseLink('(#/core?op3=x=(a+b))').fields).toEqual({ op3: 'x=(a+b)' });
});

test.each([
  ['#/kore?v=1', 'page', 'Unknown page “kore”'],
  ['#/exp', 'page', 'cut short'],
  ['#/core?=3', 'link', 'has no key'],
  ['#/core?v=2', 'v', 'version “2”'],
  ['#/core?v=', 'v', 'cut short'],
  ['#/core?v=1&cur', 'cur', '“cur” has no value'],
  ['#/core?k=2%5', 'k', 'broken % escape'],
  ['#/core?k=123...', 'k', 'breaks off in “k”'],
  ['#/core?k=1&k=2', 'k', 'two different values'],
])('refuses %j', (text, field, message) => {
  expect(problemOf(() => parseLink(text))).toMatchObject({
    field,
    message: expect.stringContaining(message),
  });
});

test('a link that stops among the keys that the app writes says which it lacks', () => {
  const written = { ...FIELDS, design: 'r4pim', muls: '3' };
  expect(missingTail(LINK.slice(0, -2), written)).toEqual({ last: 'k', missing: ['design', 'muls'] });
  for (const whole of [formatLink('core', written), '#/core?curve=P-256', `${LINK}&muls=2`, '#/core'])
    expect(missingTail(whole, written)).toBeUndefined();
});

test('neither reads nor writes more than 16 KB', () => {
  const msg = 'é'.repeat(9000);
  expect(problemOf(() => parseLink(`#/core?msg=${msg}`)).message).toContain('16 KB');
  expect(problemOf(() => formatLink('core', { msg })).message).toContain('16 KB');
});

test('any text survives a link', () => {
  const awkward = fc.constantFrom(...'%&#=?+.,;!()[]<>\'" \n…é', '%41', '&amp;', '...');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward })), (msg) => {
      expect(parseLink(formatLink('explore', { msg }))).toEqual({ page: 'explore', fields: { msg } });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('plain Verilog keeps its lines and its remainders, and packed Verilog is mended', () => {
  const verilog = '// A comment\nassign z = x %10;\nendmodule';
  expect(parseLink(formatLink('multiplier', { verilog })).fields).toEqual({ verilog });
  expect(parseLink('#/multiplier?verilog=z = x % p').fields.verilog).toBe('z = x % p');
  expect(parseLink('#/multiplier?verilog=%257Eab%0Acd').fields.verilog).toBe('~abcd');
});
