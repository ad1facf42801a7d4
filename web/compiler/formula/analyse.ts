import { parameterNames } from '../../catalog/formulas/parameters';
import { type Expression, parseFormula, type Statement } from './parse';

/** A formula's operations as it is written, before small constants become additions. */
export interface OperationCount {
  products: number;
  squarings: number;
  /** Products with a number or with a curve's parameter. */
  byConstants: number;
  /** Subtractions and negations too. */
  additions: number;
  divisions: number;
}

export interface Formula {
  readonly statements: readonly Statement[];
  /** The names that are read before they are assigned. */
  readonly inputs: readonly string[];
  /** X, Y, Z and T numbered 3 to 5, and any name whose last value no later line reads. */
  readonly outputs: readonly string[];
  /** The names whose last value no later line reads. */
  readonly unread: readonly string[];
  readonly count: Readonly<OperationCount>;
}

const RESULT_COORDINATE = /^[XYZT][345]$/;
const PARAMETERS = [...parameterNames('weierstrass'), ...parameterNames('twisted-edwards')];

function partsOf(expression: Expression): Expression[] {
  if (expression.kind === 'name' || expression.kind === 'number') return [expression];
  const operands = expression.kind === 'power' ? [expression.base] : [expression.left, expression.right];
  return [...operands.flatMap(partsOf), expression];
}

function tally(count: OperationCount, part: Expression, isConstant: (operand: Expression) => boolean): void {
  if (part.kind === '+' || part.kind === '-') count.additions++;
  else if (part.kind === '/') count.divisions++;
  else if (part.kind === 'power') {
    const lowerBits = part.exponent.toString(2).slice(1);
    count.squarings += lowerBits.length;
    count.products += lowerBits.replaceAll('0', '').length;
  } else if (part.kind === '*') {
    const { left, right } = part;
    if (left.kind === 'name' && right.kind === 'name' && left.name === right.name) count.squarings++;
    else if (isConstant(left) || isConstant(right)) count.byConstants++;
    else count.products++;
  }
}

/** Throws a FormulaError. */
export function analyseFormula(text: string): Formula {
  const statements = parseFormula(text);
  const inputs = new Set<string>();
  const isUnread = new Map<string, boolean>();
  const count = { products: 0, squarings: 0, byConstants: 0, additions: 0, divisions: 0 };
  const constants = new Set<string>();
  // Only in a formula on points are a and b a curve's coefficients.
  const isOnPoints = statements.some(({ name }) => RESULT_COORDINATE.test(name.toUpperCase()));
  if (isOnPoints) for (const name of PARAMETERS) constants.add(name);
  const isConstant = (operand: Expression): boolean =>
    partsOf(operand).every((part) => part.kind !== 'name' || constants.has(part.name));

  for (const { name, value } of statements) {
    for (const part of partsOf(value)) {
      tally(count, part, isConstant);
      if (part.kind !== 'name') continue;
      if (isUnread.has(part.name)) isUnread.set(part.name, false);
      else inputs.add(part.name);
    }
    if (isConstant(value)) constants.add(name);
    else constants.delete(name);
    isUnread.set(name, true);
  }
  const outputs = [...isUnread.keys()].filter((name) => isUnread.get(name) || RESULT_COORDINATE.test(name));
  return {
    statements,
    inputs: [...inputs].sort(inReadingOrder),
    outputs: outputs.sort(inReadingOrder),
    unread: outputs.filter((name) => isUnread.get(name)),
    count,
  };
}

/** Coordinates come first, point by point. Other names keep their order. */
function inReadingOrder(first: string, second: string): number {
  const rank = (name: string): number =>
    /^[XYZT]\d$/i.test(name) ? 4 * Number(name[1]) + 'XYZT'.indexOf(name.charAt(0).toUpperCase()) : 100;
  return rank(first) - rank(second);
}
