import type { Moment } from '../../explanation';

/** A carry-save pair, as `(sum, carry)`. */
export const pair = (sum: string, carry: string) => (moment: Moment) =>
  `(${moment.show(moment.now(sum))}, ${moment.show(moment.now(carry))})`;

/** A wire that carries a pair has room for only the last few digits of each half. */
export const onWire = (sum: string, carry: string) => (moment: Moment) => {
  const tail = (text: string): string => (text.length > 6 ? `…${text.slice(-4)}` : text);
  return pair(sum, carry)({ ...moment, show: (value) => tail(moment.show(value)) });
};

export const HALF_RULES = {
  s: 'A sum bit is the XOR of three bits.',
  c: 'A carry bit is their majority, one place up.',
} as const;
