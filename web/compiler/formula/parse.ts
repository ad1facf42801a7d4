import type { Place } from '../../math/refusal';

export type Expression =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'power'; readonly base: Expression; readonly exponent: number }
  | { readonly kind: '+' | '-' | '*' | '/'; readonly left: Expression; readonly right: Expression };

export interface Statement extends Place {
  readonly name: string;
  readonly value: Expression;
}

export class FormulaError extends Error {
  readonly place: Place;

  constructor({ line, column }: Place, problem: string) {
    super(`Line ${line}, column ${column}: ${problem}`);
    this.place = { line, column };
    this.name = 'FormulaError';
  }
}

interface Token extends Place {
  readonly text: string;
}

const MAX_OPERATIONS = 200;
const DEEPEST_BRACKETS = 200;
const LONGEST_NAME = 64;
const LONGEST_NUMBER = 320;

const NAME = /^[\p{L}_]/u;
const NUMBER = /^\d/;
const TOKEN = /[\p{L}_][\p{L}\d_]*|0[xX][\da-fA-F]+|\d+|\*\*|:=|[^\s\u200b]/gu;
const OPERATORS: readonly string[] = ['+', '-', '*', '/', '^', '²', '³', '⁴'];
/** How papers, word processors and other languages write the same signs. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ '−': '-', '–': '-', '·': '*', '⋅': '*', '×': '*', '**': '^', ':=': '=', '←': '=' }),
);
const SUPERSCRIPTS = { '²': 2, '³': 3, '⁴': 4 } as const;
const ZERO: Expression = { kind: 'number', value: 0n };

function negated(right: Expression): Expression {
  return { kind: '-', left: ZERO, right };
}

/** 3, for −3. */
function magnitudeOf(expression: Expression): Expression | undefined {
  const isNegative =
    expression.kind === '-' && expression.left === ZERO && expression.right.kind === 'number';
  return isNegative ? expression.right : undefined;
}

/** −3·x is read as −(3·x), so that the constant is still small. */
function times(left: Expression, right: Expression): Expression {
  const [first, second] = [magnitudeOf(left), magnitudeOf(right)];
  if (first) return negated(times(first, right));
  return second ? negated(times(left, second)) : { kind: '*', left, right };
}

/** Recursive descent over one line: `name = expression`, with + − * / ^ and brackets. */
class LineParser {
  private next = 0;
  private depth = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly end: Token,
  ) {}

  statement(): Statement {
    const { text: name, line, column } = this.expect((text) => NAME.test(text), 'a name to assign');
    this.expect((text) => text === '=', '"="');
    const value = this.sum();
    this.take(';');
    this.expect((text) => text === '', 'an operator or the end of the line');
    return { name, value, line, column };
  }

  private sum(): Expression {
    let left = this.product();
    for (let kind = this.take('+', '-'); kind; kind = this.take('+', '-'))
      left = { kind, left, right: this.product() };
    return left;
  }

  private product(): Expression {
    let left = this.factor();
    for (let kind = this.take('*', '/'); kind; kind = this.take('*', '/'))
      left = kind === '*' ? times(left, this.factor()) : { kind, left, right: this.factor() };
    return left;
  }

  private factor(): Expression {
    if (this.take('-')) return negated(this.factor());
    const base = this.atom();
    const superscript = this.take('²', '³', '⁴');
    if (superscript) return { kind: 'power', base, exponent: SUPERSCRIPTS[superscript] };
    if (!this.take('^')) return base;
    const { text } = this.expect((exponent) => /^[1-9]\d?$/.test(exponent), 'an exponent from 1 to 99');
    return { kind: 'power', base, exponent: Number(text) };
  }

  private atom(): Expression {
    const token = this.expect(
      (atom) => atom === '(' || NAME.test(atom) || NUMBER.test(atom),
      'a name, a number or "("',
    );
    const { text } = token;
    if (NAME.test(text)) return { kind: 'name', name: text };
    if (NUMBER.test(text)) return { kind: 'number', value: BigInt(text) };
    if (++this.depth > DEEPEST_BRACKETS)
      throw new FormulaError(token, `brackets may be at most ${DEEPEST_BRACKETS} deep.`);
    const inner = this.sum();
    this.expect((closing) => closing === ')', '")"');
    this.depth--;
    return inner;
  }

  private take<Text extends string>(...texts: Text[]): Text | undefined {
    const found = texts.find((text) => text === this.tokens[this.next]?.text);
    if (found) this.next++;
    return found;
  }

  private expect(fits: (text: string) => boolean, wanted: string): Token {
    const token = this.tokens[this.next++] ?? this.end;
    if (fits(token.text)) return token;
    throw new FormulaError(
      token,
      `expected ${wanted}, but found ${token.text ? `"${token.text}"` : 'the end of the line'}.`,
    );
  }
}

function checkLength(token: Token): Token {
  const [what, most] = NUMBER.test(token.text) ? ['number', LONGEST_NUMBER] : ['name', LONGEST_NAME];
  if (token.text.length > most)
    throw new FormulaError(token, `a ${what} may have at most ${most} characters.`);
  return token;
}

/** One assignment a line; `#` or `//` starts a comment. */
export function parseFormula(text: string): Statement[] {
  let operations = 0;
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  return lines.flatMap((source, index) => {
    const line = index + 1;
    const code = source.replace(/(#|\/\/).*/s, '').trimEnd();
    const tokens = [...code.matchAll(TOKEN)].map((match) =>
      checkLength({ text: SPELLINGS.get(match[0]) ?? match[0], line, column: match.index + 1 }),
    );
    const excess = tokens.find((token) => OPERATORS.includes(token.text) && ++operations > MAX_OPERATIONS);
    if (excess) {
      const problem = `a formula may have at most ${MAX_OPERATIONS} operations, and this is one more.`;
      throw new FormulaError(excess, problem);
    }
    return tokens.length === 0
      ? []
      : [new LineParser(tokens, { text: '', line, column: code.length + 1 }).statement()];
  });
}
