// Numbers that can be read in more than one way.
import { bitLength } from '../math/field';
import type { Problem, Reading } from '../math/refusal';
import { listChoices, quote } from './fields';
import { MAX_DECIMAL_BITS } from './numbers';
import { shorten } from './numberText';

/** Shorter runs of ones and zeros are too often plain decimal. */
const FEWEST_BINARY_DIGITS = 4;
const LABEL_LENGTH = 15;

interface Candidate extends Reading {
  readonly value: bigint;
}

function candidate(name: string, text: string, value: bigint): Candidate {
  return { label: `${name} ${shorten(text, LABEL_LENGTH)}`, text, value };
}

/** Whether this many digits spell out a whole field element. Small fields' numbers are written in decimal. */
function fillsField(length: number, bits: number): { inHex: boolean; inBinary: boolean } {
  return {
    inHex: bits > MAX_DECIMAL_BITS && [Math.ceil(bits / 4), 2 * Math.ceil(bits / 8)].includes(length),
    inBinary: length === bits && length >= FEWEST_BINARY_DIGITS,
  };
}

/** Thousands are marked where digits alone would be ambiguous again. */
function decimal(value: bigint, bits: number): Candidate {
  const digits = String(value);
  const { inHex, inBinary } = fillsField(digits.length, bits);
  return candidate('decimal', inHex || inBinary ? digits.replace(/\B(?=(\d{3})+$)/g, '_') : digits, value);
}

function candidatesOf(typed: string, bits: number): Candidate[] {
  if (/^[1-9]\d{0,2}([_\s]\d{3})+$/.test(typed.trim())) return [];
  const text = typed.toLowerCase().replace(/[\s_]|[;,]\s*$/g, '');
  if (!/^[\da-f]+$/.test(text)) return [];
  const hex = candidate('hex', `0x${text}`, BigInt(`0x${text}`));

  const [, mantissa, exponent] = /^([1-9]\d{0,8})e(\d{1,3})$/.exec(text) ?? [];
  if (mantissa !== undefined && exponent !== undefined) {
    const value = BigInt(mantissa) * 10n ** BigInt(exponent);
    return bitLength(value) > 1024 ? [] : [hex, candidate('decimal', `${mantissa}e+${exponent}`, value)];
  }
  if (!/^\d+$/.test(text)) return [];
  const { inHex, inBinary } = fillsField(text.length, bits);
  const isPadded = text.startsWith('0');
  return [
    decimal(BigInt(text), bits),
    ...(isPadded || inHex ? [hex] : []),
    ...((isPadded || inBinary) && /^[01]+$/.test(text)
      ? [candidate('binary', `0b${text}`, BigInt(`0b${text}`))]
      : []),
  ];
}

/**
 * Names the readings of a number, if it has several in a field of this many bits. `taken` is the one that a
 * link gets, and `problem` asks for a choice.
 */
export function ambiguityOf(
  field: string,
  text: string,
  bits: number,
): { taken: bigint; problem: Problem; notice: Problem } | undefined {
  const all = candidatesOf(text, bits);
  const [first, second] = all.filter(
    ({ value }, index) => all.findIndex((other) => other.value === value) === index,
  );
  if (first === undefined || second === undefined) return undefined;
  const readings = all.map(({ label, text: spelling }) => ({ label, text: spelling }));
  const labels = readings.map(({ label }) => label);
  const subject = `${field} = ${quote(text)}`;
  return {
    taken: first.value,
    problem: {
      field,
      message: `${subject} is ambiguous: it could be ${listChoices(labels)}.`,
      fix: (all.find(({ label }) => !label.startsWith('decimal')) ?? second).text,
      readings,
    },
    notice: {
      field,
      message: `${subject} was read as ${first.label}. It could also be ${listChoices(labels.slice(1))}.`,
      fix: second.text,
      readings,
    },
  };
}

/** Says how plain digits were read, where the page shows its numbers in another base. */
export function baseHint(field: string, text: string, base: 'dec' | 'hex' | 'bin'): Problem | undefined {
  const digits = text.trim();
  if (base === 'dec' || !(base === 'hex' ? /^[1-9]\d+$/ : /^1[01]+$/).test(digits)) return undefined;
  const [prefix, radix] = base === 'hex' ? ['0x', 16] : ['0b', 2];
  const read = shorten(prefix + BigInt(digits).toString(radix), LABEL_LENGTH);
  return { field, message: `Read as decimal, which is ${read}.`, fix: prefix + digits };
}
