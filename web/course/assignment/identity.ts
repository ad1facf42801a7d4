// Who a student is, and which variant that gives. Submissions are marked long after they were made, so change
// nothing here that alters a value.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { quote } from '../../config/fields';
import { Refusal } from '../../math/refusal';

export interface Student {
  readonly id: string;
  readonly name: string;
}

const [LONGEST_ID, LONGEST_NAME] = [64, 100];

/** 48 bits of a hash, in hexadecimal. */
export function digest(...parts: readonly unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 12);
}

export function seedOf(...parts: readonly unknown[]): number {
  return parseInt(digest(...parts), 16);
}

/** Unicode gives each script's digits in order from 0, in runs of ten. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Text without full-width forms, other scripts' digits, typographic dashes, spaces or invisible marks. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\p{Pd}−]/gu, '-');
}

/** Lower case, in which the Turkish İ and ı are both i. */
function folded(text: string): string {
  return plainText(text).toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');
}

/** What all spellings of an ID share. Leading zeros do not count, since spreadsheets and people drop them. */
export function idKey(id: string): string {
  return folded(id).replace(/^0+(?=\d)/, '');
}

/** What all spellings of a name share, with or without accents and with the family name first or last. */
export function nameKey(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .split(/[\s,.\p{Pd}]+/u);
  return words.map(folded).sort().join('');
}

/** The ID keeps its letter case and its zeros, for the gradebook. */
export function readStudent(typed: Student): Student {
  const id = plainText(typed.id);
  const name = typed.name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  if (id.length > LONGEST_ID) throw new Refusal('id', `A student ID may have ${LONGEST_ID} characters.`);
  if (!/[\p{L}\p{N}]/u.test(id)) {
    const fault = id === '' ? 'The student ID is missing.' : `${quote(id)} has no letter or digit.`;
    throw new Refusal('id', `${fault} Type it as your course lists it.`);
  }
  if (name === '') throw new Refusal('name', 'The name is missing. Type it as your course lists it.');
  if (name.length > LONGEST_NAME) throw new Refusal('name', `A name may have ${LONGEST_NAME} characters.`);
  return { id, name };
}
