import { expect, test } from 'vitest';
import { withVectors } from '../../wasm/vectors';

const HEADER = `VlWide<8>/*255:0*/ a; VlWide<9>/*256:0*/ z; VL_INW(p_i,255,0,8);
  VlUnpacked<VlWide<8>/*255:0*/, 3> left; VlUnpacked<CData/*7:0*/, 4> bytes; VlUnpacked<CData/*7:0*/, 4> more;`;
const words = (statement, indices = [0, 1, 2, 3]) =>
  `{ ${indices.map((word) => `${statement(word)};\n`).join('')}}`;
const rewritten = (source) => withVectors(source, HEADER).replaceAll('\n', '');

test('four words of one shape become one store', () => {
  expect(rewritten(words((k) => `vlSelfRef.z[${k}U] = (left[2U][${k}U] ^ (~ p_i[${k}U]))`))).toBe(
    '{ storeWords<0>(vlSelfRef.z, (wordsAt<0 + 0>(left[2U])^(~wordsAt<0 + 0>(p_i))));}',
  );
});

test('a shift reads its neighbour, and its first and last words keep their own statements', () => {
  const middle = (k) => `z[${k}U] = ((a[${k - 1}U] >> 0x1fU) | (a[${k}U] << 1U))`;
  const shift = (k) => ({ 0: 'z[0U] = (a[0U] << 1U)', 8: 'z[8U] = (a[7U] >> 0x1fU)' })[k] ?? middle(k);
  const vector = (k) => `((wordsAt<${k} + -1>(a)>>0x1fU)|(wordsAt<${k} + 0>(a)<<1U))`;
  expect(rewritten(words(shift, [0, 1, 2, 3, 4, 5, 6, 7, 8]))).toBe(
    `{ storeWords<0>(z, withLane<0>(${vector(0)},  (a[0U] << 1U)));storeWords<4>(z, ${vector(4)});${shift(8)};}`,
  );
});

test.each([
  ['starts between two vectors', words((k) => `z[${k}U] = a[${k}U]`, [1, 2, 3, 4])],
  ['skips a word', words((k) => `z[${k}U] = a[${k}U]`, [0, 1, 2, 4])],
  ['reads what it has just written', words((k) => `z[${k}U] = z[${k - 1}U]`, [4, 5, 6, 7])],
  ['has two shapes', words((k) => `z[${k}U] = ${k < 2 ? 'a' : 'p_i'}[${k}U]`)],
  ['shifts by a variable', words((k) => `z[${k}U] = (1U << a[${k}U])`)],
  ['reads a narrow signal', words((k) => `z[${k}U] = (a[${k}U] & mask)`)],
  ['copies an array of bytes', words((k) => `bytes[${k}U] = more[${k}U]`)],
  ['copies whole wide values', words((k) => `left[${k}U] = a[${k}U]`)],
])('a run that %s stays as it is', (_, source) => {
  expect(rewritten(source)).toBe(source.replaceAll('\n', ''));
});
