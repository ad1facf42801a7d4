import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { projectiveBaldwin, projectiveJaveed } from '../../web/catalog/formulas/projective';
import { jacobianBaldwin } from '../../web/catalog/formulas/jacobian';
import { compileProgram } from '../../web/compiler/compile';
import { parseFormula } from '../../web/compiler/formula/parse';
import { GraphBuilder } from '../../web/compiler/graph';
import { lowerBound } from '../../web/compiler/schedule/bounds';
import { listSchedule } from '../../web/compiler/schedule/list';
import { longestChain, makespan } from '../../web/compiler/schedule/problem';
import { expectLegal, problems } from '../support/schedules';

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
});

describe('list scheduling', () => {
  it('gives legal schedules, no shorter than the bound or the longest chain', () => {
    const holds = fc.property(problems(30), (problem) => {
      const starts = listSchedule(problem);
      expectLegal(problem, starts);
      const chain = longestChain(problem).reduce((sum, id) => sum + problem.jobs[id].cycles, 0);
      expect(makespan(problem, starts)).toBeGreaterThanOrEqual(lowerBound(problem));
      expect(lowerBound(problem)).toBeGreaterThanOrEqual(chain);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  it('serves the longest chain first', () => {
    const product = (after) => ({ unit: 'mul', cycles: 5, after });
    const problem = {
      jobs: [product([]), product([]), product([]), product([2])],
      units: { add: 1, mul: 2, div: 1 },
    };
    expect(listSchedule(problem)).toEqual([0, 5, 0, 5]);
    expect(longestChain(problem)).toEqual([2, 3]);
  });
});

describe('programs', () => {
  const machine = { domain: 'plain', muls: 1, mulCycles: 5, divCycles: 8 };
  const compile = (formula, choose) => {
    const build = (builder) => {
      const value = builder.apply(formula);
      return (conditions) => choose(value, conditions);
    };
    return compileProgram([{ name: 'only', title: 'Only', role: 'loop', build }], machine);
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
