import { numberText } from '../../config/numberText';
import { Refusal } from '../../math/refusal';
import type { Base, Operator, Relation } from './syntax';

export type Origin = 'simulated' | 'synthesised' | 'composed from synthesised parts';

/** A whole number is a BigInt and exact. A point has no amount. */
export interface Figure {
  readonly amount?: bigint | number;
  readonly text: string;
  readonly origins: readonly Origin[];
  /** An answer in this base may leave its prefix off. */
  readonly base?: Base;
}

const twoFigures = new Intl.NumberFormat('en-GB', {
  maximumSignificantDigits: 2,
  maximumFractionDigits: 1,
  roundingPriority: 'morePrecision',
});

export function figureOf(amount: bigint | number, origins: readonly Origin[]): Figure {
  if (typeof amount === 'number') return { amount, text: twoFigures.format(amount), origins };
  const text = amount < 10_000n ? String(amount).replace('-', '−') : amount.toLocaleString('en-GB');
  return { amount, text, origins };
}

function amountOf({ amount, text }: Figure): bigint | number {
  if (amount === undefined) throw new Refusal('figure', `${text} is a point, not a number. Read its x or y.`);
  return amount;
}

export function inBase(figure: Figure, base: Base): Figure {
  const { amount, text } = figure;
  if (typeof amount === 'bigint' && amount >= 0n) return { ...figure, text: numberText(amount, base), base };
  throw new Refusal('figure', `${text} cannot be shown in ${base}: it is not a natural number.`);
}

export function combine(left: Figure, operator: Operator, right: Figure): Figure {
  const [a, b] = [amountOf(left), amountOf(right)];
  const origins = [...new Set([...left.origins, ...right.origins])];
  if (operator === '/') {
    if (Number(b) === 0) throw new Refusal('figure', 'This figure divides by zero.');
    return figureOf(Number(a) / Number(b), origins);
  }
  if (typeof a === 'bigint' && typeof b === 'bigint') {
    return figureOf({ '+': a + b, '-': a - b, '*': a * b }[operator], origins);
  }
  const [x, y] = [Number(a), Number(b)];
  return figureOf({ '+': x + y, '-': x - y, '*': x * y }[operator], origins);
}

export function relates(left: Figure, relation: Relation, right: Figure): boolean {
  if (relation === '=' && left.amount === undefined) return left.text === right.text;
  const [a, b] = [amountOf(left), amountOf(right)];
  return { '<': a < b, '>': a > b, '=': a <= b && a >= b }[relation];
}
