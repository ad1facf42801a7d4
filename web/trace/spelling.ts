import { type NumberBase, numberText, shorten } from '../config/numberText';

/** The most characters of a number in a picture, a table or a sentence: a byte in binary fits. */
export const VALUE_LENGTH = 11;

// Private-use characters, which no explanation writes.
const [OPEN, CLOSE] = ['\ue000', '\ue001'];
const MARKED = /\ue000(\d+)\ue001/;

export function wholeText(value: bigint, base: NumberBase): string {
  return value < 0n ? `−${numberText(-value, base)}` : numberText(value, base);
}

export function shortText(value: bigint, base: NumberBase): string {
  return shorten(wholeText(value, base), VALUE_LENGTH);
}

/** For words: a number too long to show whole is marked, so that `partsOf` can give it back. */
export function markedText(value: bigint, base: NumberBase): string {
  if (value < 0n) return `−${markedText(-value, base)}`;
  const text = numberText(value, base);
  return text.length <= VALUE_LENGTH ? text : `${OPEN}${value}${CLOSE}`;
}

export function partsOf(words: string): (string | bigint)[] {
  return words.split(MARKED).map((part, index) => (index % 2 === 0 ? part : BigInt(part)));
}

/** The words with their marked numbers shortened. */
export function plainWords(words: string, base: NumberBase): string {
  return partsOf(words)
    .map((part) => (typeof part === 'string' ? part : shortText(part, base)))
    .join('');
}
