// A question as course platforms can mark it. `moodle.ts` and `qti.ts` write these.
import { type NumberBase, numberText } from '../../../config/numberText';
import type { Passage } from '../passage';
import { el, type Element, type Xml } from './xml';

/** A number, or any one of some texts, in any letter case. */
export type Blank =
  { readonly value: number; readonly tolerance: number } | { readonly accepted: readonly string[] };

/** What each format writes in its own way. A picture is SVG. */
export type Special =
  { readonly tex: string } | { readonly blank: Blank } | { readonly picture: string; readonly alt: string };

/** XHTML, with those among it. */
export type Markup = string | Special | Element<Markup>;

/** It has choices, or one blank after its body, or else blanks within its body, which count alike. */
export type QuizQuestion = { readonly body: readonly Markup[] } & (
  { readonly choices: readonly (readonly Markup[])[]; readonly right: number } | { readonly blank?: Blank }
);

/** The variants of one of an assignment's questions. A student is to get one of them. */
export interface QuizPool {
  /** Like Q3. */
  readonly label: string;
  readonly title: string;
  readonly points: number;
  readonly variants: readonly QuizQuestion[];
}

export interface Quiz {
  readonly id: string;
  readonly title: string;
  readonly pools: readonly QuizPool[];
}

/** QTI's integers have 32 bits, and Moodle compares numbers as doubles to 14 digits. */
const NUMBER_LIMIT = 2n ** 31n;
const MOST_PADDED = 8;

/** Only a small decimal number is compared as a number. The others are compared as text, in their usual spellings. */
export function wholeBlank(value: bigint, base: NumberBase): Blank {
  if (base === 'dec' && -NUMBER_LIMIT <= value && value < NUMBER_LIMIT)
    return { value: Number(value), tolerance: 0 };
  const text = numberText(value, base);
  if (base === 'dec') return { accepted: [text, value.toLocaleString('en-GB'), numberText(value, 'hex')] };
  const [, sign = '', prefix = '', digits = ''] = /^(-?)(0[xb])(.*)$/.exec(text) ?? [];
  // People write a register's leading zeros.
  const padded = Array.from({ length: MOST_PADDED + 1 }, (_, zeros) => '0'.repeat(zeros) + digits);
  return { accepted: padded.flatMap((each) => [sign + each, sign + prefix + each]) };
}

export function list(tag: 'ol' | 'ul', lines: readonly string[]): Markup {
  return el(tag, {}, ...lines.map((line) => el<Markup>('li', {}, line)));
}

export function markupOf(passage: Passage): Markup[] {
  return passage.map((piece): Markup => {
    if (typeof piece === 'string') return piece;
    if (piece.kind === 'element') return el(piece.tag, {}, ...markupOf(piece.children));
    return piece.isDisplayed ? el('p', {}, { tex: piece.tex }) : { tex: piece.tex };
  });
}

export function toXml(markup: readonly Markup[], write: (special: Special) => Xml): Xml[] {
  return markup.map((node) => {
    if (typeof node === 'string') return node;
    return 'tag' in node ? { ...node, children: toXml(node.children, write) } : write(node);
  });
}
