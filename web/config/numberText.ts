import { choice, keyTable } from './keys';
import { MAX_DECIMAL_BITS } from './numbers';

export const NUMBER_BASES = ['dec', 'hex', 'bin'] as const;
export type NumberBase = (typeof NUMBER_BASES)[number];

export const BASE_KEYS = keyTable({ base: ['Number base', choice(NUMBER_BASES)] });

/** The base of a field's numbers until the user picks one. */
export function baseFor(bits: number): NumberBase {
  return bits > MAX_DECIMAL_BITS ? 'hex' : 'dec';
}

/** With its prefix, so that it can be pasted back into any field. */
export function numberText(value: bigint, base: NumberBase): string {
  if (value < 0n) return `-${numberText(-value, base)}`;
  if (base === 'dec') return value.toString();
  return base === 'hex' ? `0x${value.toString(16)}` : `0b${value.toString(2)}`;
}

/** A count and its noun: 1 cycle, 7 cycles. */
export function quantity(count: number, noun: string): string {
  return `${countText(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A count with its thousands marked: 206,592. */
export function countText(count: number): string {
  if (!Number.isSafeInteger(count)) return count.toLocaleString('en-GB');
  // Each frame writes hundreds of these, for which Intl is too slow.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Cuts the middle out of a text longer than `length` characters. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const tail = Math.floor((length - 1) / 2);
  return `${text.slice(0, length - 1 - tail)}…${text.slice(text.length - tail)}`;
}
