import { expect, test } from 'vitest';
import { equationOf, expressionOf, prettyName, valueName } from '../../../web/trace/names';
import { serialBlock } from './blocks';

test.each([
  ['X3', 'X₃'],
  ['Y1·Z1', 'Y₁·Z₁'],
  ['t10', 't₁₀'],
  ['2B', '2B'],
  ['3X1²+2B', '3X₁²+2B'],
])('%s is shown as %s', (name, shown) => {
  expect(prettyName(name)).toBe(shown);
});

const block = serialBlock([
  ['B−h', 'B', 'sub', 'h'],
  ['2B', 'B', 'add', 'B'],
  ['w·(B−h)', 'w', 'mul', 0],
  ['Y3', 2, 'sub', 0],
  ['q', 1, 'mul', 1],
  ['λ', 0, 'div', 1],
  ['u', 'X1', 'mul', 'X1'],
  ['v', 2, 'mul', 'Z1'],
]);

test('a value is named after its variable or its operation', () => {
  expect([valueName(block, 'X1'), valueName(block, 3)]).toEqual(['X₁', 'Y₃']);
});

test('an expression has brackets exactly where its meaning needs them', () => {
  expect(block.ops.map((op) => expressionOf(block, op))).toEqual([
    'B − h',
    'B + B',
    'w·(B−h)',
    'w·(B−h) − (B−h)',
    '(2B)²',
    '(B−h) / (2B)',
    'X₁²',
    'w·(B−h)·Z₁',
  ]);
});

test('an equation does not say the same thing twice', () => {
  expect(block.ops.slice(0, 3).map((op) => equationOf(block, op))).toEqual([
    'B − h',
    '2B = B + B',
    'w·(B−h)',
  ]);
});
