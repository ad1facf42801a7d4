import { idealMachine } from '../support/schedules';
import { describe, expect, it } from 'vitest';
import * as coZ from '../../web/catalog/formulas/coZ';
import * as edwards from '../../web/catalog/formulas/edwards';
import * as hutter from '../../web/catalog/formulas/hutter';
import {
  projectiveBaldwin,
  projectiveComplete,
  projectiveJaveed,
} from '../../web/catalog/formulas/projective';
import { jacobianBaldwin } from '../../web/catalog/formulas/jacobian';
import { compileProgram } from '../../web/compiler/compile';
import { parseFormula } from '../../web/compiler/formula/parse';
import { GraphBuilder } from '../../web/compiler/graph';

function operationsOf(formula) {
  const graph = new GraphBuilder();
  graph.apply(formula);
  return graph.operations;
}

describe('formulas', () => {
  it('follows precedence, and names unnamed steps by their expression', () => {
    expect(
      operationsOf('r = -(x + y) * z^2 - 3*x  # a comment').map(({ op, dest }) => `${op} ${dest}`),
    ).toEqual(['add x+y', 'sub −(x+y)', 'mul z²', 'mul t3', 'add 2x', 'add 3x', 'sub r']);
  });

  it('shares unnamed steps, and keeps every named line', () => {
    expect(operationsOf('u = 2*x + 4*x\nu = x*x\nv = x*x').map(({ dest }) => dest)).toEqual([
      '2x',
      '4x',
      'u',
      'u′',
      'v',
    ]);
  });

  it.each([
    ['x = 1\n3 = y', 'Line 2, column 1: expected a name to assign, but found "3".'],
    ['x + 1', 'Line 1, column 3: expected "=", but found "+".'],
    ['x = (y', 'Line 1, column 7: expected ")", but found the end of the line.'],
    ['x = y z', 'Line 1, column 7: expected an operator or the end of the line, but found "z".'],
    ['x = y^0', 'Line 1, column 7: expected an exponent from 1 to 99, but found "0".'],
    ['x = y * %', 'Line 1, column 9: expected a name, a number or "(", but found "%".'],
  ])('explains %j', (text, message) => {
    expect(() => parseFormula(text)).toThrow(message);
  });

  it.each([
    [projectiveJaveed.double, 10, 11],
    [projectiveJaveed.add, 14, 7],
    [projectiveBaldwin.double, 13, 13],
    [projectiveBaldwin.add, 14, 7],
    [jacobianBaldwin.double, 10, 13],
    [jacobianBaldwin.add, 16, 7],
  ])("has the paper's operation count (%#)", (formula, products, sums) => {
    const kinds = operationsOf(formula).map(({ op }) => op);
    expect([kinds.filter((op) => op === 'mul').length, kinds.filter((op) => op !== 'mul').length]).toEqual([
      products,
      sums,
    ]);
  });

  it.each([
    [projectiveComplete.double, 16],
    [projectiveComplete.add, 17],
    [edwards.edwardsDedicated.double, 8],
    [edwards.edwardsDedicated.add, 13],
    [edwards.edwardsUnified.add, 14],
    [edwards.extendedDedicated.double, 9],
    [edwards.extendedDedicated.add, 10],
    [edwards.extendedUnified.add, 11],
    [`${coZ.ZADDU}\n${coZ.ZADD_Z}`, 7],
    [`${coZ.ZADDC}\n${coZ.ZADD_Z}`, 9],
    [`${coZ.ZDAU}\n${coZ.ZDAU_Z}`, 16],
    [coZ.ZACAU, 14],
    [hutter.HUTTER_1, 16],
    [hutter.HUTTER_2, 16],
    [hutter.HUTTER_3, 15],
    [hutter.RECOVERY_1, 12],
    [hutter.RECOVERY_2, 13],
  ])("has the paper's count of products (%#)", (formula, products) => {
    expect(operationsOf(formula).filter(({ op }) => op === 'mul')).toHaveLength(products);
  });
});

describe('programs', () => {
  const machine = idealMachine(1, 5, 8);
  const compile = (formula, choose) => {
    const build = (builder) => {
      const value = builder.apply(formula);
      return (conditions) => choose(value, conditions);
    };
    return compileProgram([{ name: 'only', title: 'Only', role: 'loop', build }], machine, {
      scheduler: 'list',
    });
  };

  it('waits for a zero flag that the last operation sets', () => {
    const [block] = compile('r = x*y', (value, conditions) => ({
      to: conditions.isZero(value('r')) ? 'only' : { kind: 'infinity' },
    })).blocks;
    expect([block.cycles, block.length]).toEqual([5, 7]);
    expect(block.exits.map(({ when }) => when)).toEqual([['r ≠ 0'], ['r = 0']]);
  });

  it('refuses to rename one value to two variables', () => {
    const twice = (value) => ({
      to: { kind: 'values', names: ['u', 'v'] },
      set: { u: value('r'), v: value('r') },
    });
    expect(() => compile('r = x*y', twice)).toThrow('copy it first');
  });

  it('refuses a program with more live values than registers', () => {
    const sum = Array.from({ length: 70 }, (_, index) => `x${index}`).join('+');
    expect(() => compile(`r = ${sum}`, () => ({ to: { kind: 'infinity' } }))).toThrow(
      'needs 70 registers, and the core has 64',
    );
  });
});
