// A formula's text as words and signs, and changes to that text.
import type { Place, Problem } from '../../math/refusal';

export interface Token extends Place {
  /** In its usual spelling. */
  readonly text: string;
  /** The column after it. */
  readonly end: number;
}

export class FormulaError extends Error {
  readonly place: Place;

  constructor(
    { line, column }: Place,
    problem: string,
    readonly remedy: Pick<Problem, 'fix' | 'fixLabel' | 'readings'> = {},
  ) {
    super(`Line ${line}, column ${column}: ${problem}`);
    this.place = { line, column };
    this.name = 'FormulaError';
  }
}

const LONGEST_NAME = 64;
const LONGEST_NUMBER = 320;

export const NAME = /^[\p{L}_]/u;
export const NUMBER = /^\d/;
const TOKEN = /[\p{L}_][\p{L}\d_₀-₉]*['′’]*|0[xX][\da-fA-F]+|\d+|\*\*|:=|⁻¹|[^\s\u200b]/gu;
/** How papers, word processors and other languages write the same signs. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '−': '-',
    '–': '-',
    '·': '*',
    '⋅': '*',
    '×': '*',
    '**': '^',
    ':=': '=',
    '←': '=',
    '≡': '=',
  }),
);

function usualSpelling(text: string): string {
  const plain = text.replace(/[′’]/g, "'").replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'));
  return NAME.test(text) ? plain : (SPELLINGS.get(text) ?? text);
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
}

/** A line's tokens up to its comment, and then an empty one. */
export function tokensOf(source: string, line: number): Token[] {
  const code = source.replace(/(#|\/\/).*/s, '').trimEnd();
  const tokens = [...code.matchAll(TOKEN)].map(({ 0: text, index }) => {
    const token = { text: usualSpelling(text), line, column: index + 1, end: index + 1 + text.length };
    const [what, most] = NUMBER.test(text) ? ['number', LONGEST_NUMBER] : ['name', LONGEST_NAME];
    if (text.length > most) throw new FormulaError(token, `a ${what} may have at most ${most} characters.`);
    return token;
  });
  return [...tokens, { text: '', line, column: code.length + 1, end: code.length + 1 }];
}

/** Puts each of these tokens in place of the columns that it spans. They must not overlap. */
export function withTokens(text: string, tokens: readonly Token[]): string {
  const lines = linesOf(text);
  for (const token of [...tokens].sort((one, other) => other.column - one.column)) {
    const source = lines[token.line - 1] ?? '';
    lines[token.line - 1] = source.slice(0, token.column - 1) + token.text + source.slice(token.end - 1);
  }
  return lines.join('\n');
}
