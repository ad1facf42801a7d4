export interface Position {
  readonly line: number;
  readonly column: number;
}

export type Expression =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'power'; readonly base: Expression; readonly exponent: number }
  | { readonly kind: '+' | '-' | '*' | '/'; readonly left: Expression; readonly right: Expression };

export interface Statement extends Position {
  readonly name: string;
  readonly value: Expression;
}

export class FormulaError extends Error {
  constructor(
    readonly position: Position,
    problem: string,
  ) {
    super(`Line ${position.line}, column ${position.column}: ${problem}`);
    this.name = 'FormulaError';
  }
}

interface Token extends Position {
  readonly text: string;
}

const NAME = /^\p{L}/u;
const NUMBER = /^\d/;

/** Recursive descent over one line: `name = expression`, with + − * / ^ and brackets. */
class LineParser {
  private next = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly end: Token,
  ) {}

  statement(): Statement {
    const { text: name, line, column } = this.expect((text) => NAME.test(text), 'a name to assign');
    this.expect((text) => text === '=', '"="');
    const value = this.sum();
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
      left = { kind, left, right: this.factor() };
    return left;
  }

  private factor(): Expression {
    if (this.take('-')) return { kind: '-', left: { kind: 'number', value: 0n }, right: this.factor() };
    const base = this.atom();
    if (!this.take('^')) return base;
    const { text } = this.expect((exponent) => /^[1-9]\d?$/.test(exponent), 'an exponent from 1 to 99');
    return { kind: 'power', base, exponent: Number(text) };
  }

  private atom(): Expression {
    if (this.take('(')) {
      const inner = this.sum();
      this.expect((text) => text === ')', '")"');
      return inner;
    }
    const { text } = this.expect((atom) => NAME.test(atom) || NUMBER.test(atom), 'a name, a number or "("');
    return NUMBER.test(text) ? { kind: 'number', value: BigInt(text) } : { kind: 'name', name: text };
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

/** One assignment a line; `#` starts a comment. */
export function parseFormula(text: string): Statement[] {
  return text.split('\n').flatMap((source, index) => {
    const line = index + 1;
    const code = source.replace(/#.*/, '').trimEnd();
    const tokens = [...code.matchAll(/\p{L}[\p{L}\d_]*|\d+|\S/gu)].map((match) => ({
      text: match[0],
      line,
      column: match.index + 1,
    }));
    return tokens.length === 0
      ? []
      : [new LineParser(tokens, { text: '', line, column: code.length + 1 }).statement()];
  });
}
