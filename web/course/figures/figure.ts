import { MAX_SCALAR_BITS, parseInteger } from '../../config/numbers';
import { numberText } from '../../config/numberText';
import { Refusal } from '../../math/refusal';
import type { Base, Operator, Relation } from './syntax';

/** How far an answer may be from a figure that is not a whole number. */
const TOLERANCE = 0.05;

const BARE_DIGITS = {
  bin: { pattern: /^[01\s_]+$/, prefix: '0b' },
  hex: { pattern: /^[\da-f\s_]+$/i, prefix: '0x' },
} as const;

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

/** Whether a student's text gives this figure. Text that is no number at all is refused. */
export function matches(typed: string, { amount, text, base }: Figure): boolean {
  const bare = (words: string): string => words.replace(/[\s()]/g, '').toLowerCase();
  const ungrouped = (words: string): string => words.replace(/,(?=\d{3}(\D|$))/g, '');
  if (typed.trim() === '') throw new Refusal('answer', 'Type your answer first.');
  if (amount === undefined) return bare(typed) === bare(text);
  if (typeof amount === 'bigint') {
    const digits = ungrouped(typed).trim();
    const prefix = base && BARE_DIGITS[base].pattern.test(digits) ? BARE_DIGITS[base].prefix : '';
    return parseInteger('Your answer', prefix + digits, MAX_SCALAR_BITS) === amount;
  }
  const given = parseFloat(ungrouped(typed).replace(',', '.'));
  if (Number.isNaN(given)) throw new Refusal('answer', 'Your answer must be a number, like 1.5.');
  // A cost is answered in the unit in which it is shown.
  const shown = parseFloat(ungrouped(text));
  return Math.abs(given - shown) <= TOLERANCE * Math.abs(shown) + Number.EPSILON;
}
