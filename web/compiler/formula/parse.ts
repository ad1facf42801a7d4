import { itemAt } from '../../math/lists';
import type { Place } from '../../math/refusal';
import { FormulaError, linesOf, NAME, NUMBER, type Token, tokensOf, withTokens } from './tokens';

export type Expression =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'power'; readonly base: Expression; readonly exponent: number }
  | { readonly kind: '+' | '-' | '*' | '/'; readonly left: Expression; readonly right: Expression };

export interface Statement extends Place {
  readonly name: string;
  readonly value: Expression;
}

/** An `assume` line: an equation between inputs. */
export interface Assumption extends Place {
  readonly text: string;
  /** The left side less the right. */
  readonly difference: Expression;
}

/** All that a formula's text says. */
export interface Source {
  readonly statements: Statement[];
  readonly assumptions: Assumption[];
  /** The names in `parameter` lines. */
  readonly parameters: string[];
  /** The name or number after each `mod` or `%`. They reduce nothing, since all arithmetic is modulo p. */
  readonly moduli: Token[];
  /** Each place where a statement reads an input. */
  readonly reads: Token[];
  /** The numbers of the lines that describe coordinates, and are not read. */
  readonly skipped: number[];
}

const MAX_OPERATIONS = 200;
const DEEPEST_BRACKETS = 200;

const OPERATORS: readonly string[] = ['+', '-', '*', '/', '^', '²', '³', '⁴', '⁻¹'];
const INVERSE = /^(inv|invert|inverse|mod_?inv(erse)?|inv(erse)?_?mod)$/i;
/** A word of the Explicit-Formulas Database at the start of a line, unless the line assigns to it. */
const KEYWORD =
  /^\s*(source|(?:strongly)?unified|appliesto|parameter|assume|compute|name|variable|neutral|satisfying)(?:\s+(?![\s=←≡]|:=)|$)/;
/** The database's coordinates whose names end in their curves' a. */
const FIXED_A = /^(?:jacobian|projective|xyzz|extended)-(\d)\b/;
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

function inverseOf(right: Expression): Expression {
  return { kind: '/', left: { kind: 'number', value: 1n }, right };
}

function between(first: Token, second: Token, text: string): Token {
  return { text, line: first.line, column: first.end, end: second.column };
}

/** Recursive descent, a line at a time: `name = expression`, with + − * / ^ and brackets. */
class Parser {
  private readonly source: Source = {
    statements: [],
    assumptions: [],
    parameters: [],
    moduli: [],
    reads: [],
    skipped: [],
  };
  private readonly assigned = new Set<string>();
  /** The signs that the text lacks, each with the token after it. They are mended together. */
  private readonly missing: { readonly sign: Token; readonly before: Token }[] = [];
  private tokens: readonly Token[] = [];
  private keyword: string | undefined;
  private next = 0;
  private depth = 0;
  private operations = 0;

  constructor(private readonly text: string) {}

  parse(): Source {
    for (const [index, line] of linesOf(this.text).entries()) this.line(line, index + 1);
    const [first] = this.missing;
    if (!first) return this.source;
    const { sign, before } = first;
    const advice = `A ${sign.text === '^' ? 'power' : 'product'} needs its sign.`;
    const fix = withTokens(
      this.text,
      this.missing.map(({ sign }) => sign),
    );
    throw new FormulaError(
      before,
      `expected an operator or the end of the line, but found "${before.text}". ${advice}`,
      { fix, fixLabel: this.missing.length > 1 ? 'Put in the missing signs' : `Put in ${sign.text}` },
    );
  }

  private line(text: string, line: number): void {
    const [lead = '', keyword] = KEYWORD.exec(text) ?? [];
    const rest = text.slice(lead.length);
    this.keyword = keyword;
    if (keyword === undefined || keyword === 'compute' || keyword === 'assume') {
      this.start(' '.repeat(lead.length) + rest, line);
    } else if (keyword === 'parameter') {
      this.source.parameters.push(...rest.split(/[\s,]+/));
    } else if (keyword === 'appliesto') {
      const [, size] = FIXED_A.exec(rest) ?? [];
      this.keyword = 'assume';
      if (size !== undefined) this.start(`a = ${-Number(size)}`, line);
    } else if (!/source|unified/.test(keyword)) {
      this.source.skipped.push(line);
    }
  }

  private start(code: string, line: number): void {
    [this.tokens, this.next] = [tokensOf(code, line), 0];
    // Counting first bounds the depth of the recursion.
    for (const token of this.tokens) if (OPERATORS.includes(token.text)) this.count(token);
    while (this.peek().text !== '') {
      if (this.take(';')) continue;
      if (this.keyword === 'assume') this.assumption(code);
      else this.statement();
      if (this.peek().text !== '') this.expect((text) => text === ';', 'an operator or the end of the line');
    }
  }

  private statement(): void {
    const { text: name, line, column } = this.expect((text) => NAME.test(text), 'a name to assign');
    this.expect((text) => text === '=', '"="');
    this.source.statements.push({ name, value: this.sum(), line, column });
    this.assigned.add(name);
  }

  private assumption(code: string): void {
    const { line, column } = this.peek();
    const left = this.sum();
    this.expect((text) => text === '=', '"="');
    const difference = { kind: '-', left, right: this.sum() } as const;
    const text = code.slice(column - 1, this.peek(-1).end - 1);
    this.source.assumptions.push({ text, difference, line, column });
  }

  private sum(): Expression {
    let left = this.product();
    for (let kind = this.take('+', '-'); kind; kind = this.take('+', '-'))
      left = { kind, left, right: this.product() };
    if (this.isAtModulus()) {
      const isBracketed = this.take('(');
      this.next++;
      this.modulus();
      if (isBracketed) this.close();
    }
    return left;
  }

  private product(): Expression {
    let left = this.factor();
    for (;;) {
      if (this.take('%')) this.modulus();
      else if (this.take('/')) left = { kind: '/', left, right: this.divisor() };
      else if (this.take('*') ?? this.takeImpliedSign()) left = times(left, this.factor());
      else return left;
    }
  }

  /** u/2y has two readings, so it is refused with both. */
  private divisor(): Expression {
    const [start, divisor] = [this.next, this.factor()];
    const starts = [start];
    while (this.isAtFactor()) {
      starts.push(this.next);
      this.factor();
    }
    if (starts.length === 1) return divisor;
    const factors = starts.map((from, index) => this.tokens.slice(from, starts[index + 1] ?? this.next));
    const product = factors.map((tokens) => tokens.map(({ text }) => text).join('')).join('*');
    const span = { ...itemAt(this.tokens, start), end: this.peek(-1).end };
    const readings = [`(${product})`, product].map((text) => ({
      label: `…/${text}`,
      text: withTokens(this.text, [{ ...span, text }]),
    }));
    const problem = `this may divide by all of ${product}, or only by its first factor.`;
    throw new FormulaError(span, problem, { readings });
  }

  /** The database writes all products with no sign. Elsewhere only a bracket may follow, where it is no call. */
  private takeImpliedSign(): boolean {
    const [last, token] = [this.peek(-1), this.peek()];
    const isDatabase = this.keyword !== undefined;
    if (!this.isAtFactor() || (!isDatabase && NUMBER.test(last.text) && NUMBER.test(token.text)))
      return false;
    this.count(token);
    // This is how (u+v)² pastes.
    const isPower = last.text === ')' && last.end === token.column && /^[2-9]$/.test(token.text);
    const isCall =
      NAME.test(last.text) && !this.assigned.has(last.text) && !/^[XYZTxy]\d$|^[abcd]$/.test(last.text);
    if (isPower || (!isDatabase && (token.text !== '(' || isCall)))
      this.missing.push({ sign: between(last, token, isPower ? '^' : '*'), before: token });
    if (!isDatabase && token.text === '(' && isCall && last.text.length > 2)
      throw new FormulaError(
        last,
        `there is no function "${last.text}", only inv. For a product, write ${last.text}*(…).`,
      );
    return true;
  }

  private factor(): Expression {
    if (this.take('-')) return negated(this.factor());
    const base = this.atom();
    if (this.take('⁻¹')) return inverseOf(base);
    const superscript = this.take('²', '³', '⁴');
    if (superscript) return { kind: 'power', base, exponent: SUPERSCRIPTS[superscript] };
    return this.take('^') ? this.power(base) : base;
  }

  private power(base: Expression): Expression {
    const isBracketed = this.take('(');
    const isInverse = this.peek().text === '-' && this.peek(1).text === '1';
    if (isInverse) this.next++;
    const { text } = this.expect((exponent) => /^[1-9]\d?$/.test(exponent), 'an exponent from 1 to 99');
    if (isBracketed) this.close();
    return isInverse ? inverseOf(base) : { kind: 'power', base, exponent: Number(text) };
  }

  private atom(): Expression {
    const token = this.expect(
      (atom) => atom === '(' || NAME.test(atom) || NUMBER.test(atom),
      'a name, a number or "("',
    );
    const { text } = token;
    if (NUMBER.test(text)) return { kind: 'number', value: BigInt(text) };
    const isCall = (INVERSE.test(text) || text === 'pow') && !this.isAtModulus() && this.take('(');
    if (NAME.test(text) && !isCall) {
      if (this.keyword !== 'assume' && !this.assigned.has(text)) this.source.reads.push(token);
      return { kind: 'name', name: text };
    }
    if (++this.depth > DEEPEST_BRACKETS)
      throw new FormulaError(token, `brackets may be at most ${DEEPEST_BRACKETS} deep.`);
    const inner = isCall ? this.call(token) : this.sum();
    this.close();
    this.depth--;
    return inner;
  }

  /** inv(v) or pow(v, e), and either may end with the modulus. */
  private call(name: Token): Expression {
    this.count(name);
    const argument = this.sum();
    if (name.text === 'pow') this.expect((text) => text === ',', '","');
    const value = name.text === 'pow' ? this.power(argument) : inverseOf(argument);
    if (this.take(',')) this.modulus();
    return value;
  }

  /** A name, a number, or a sum that begins with a power, such as 2^255 − 19. */
  private modulus(): void {
    const isBracketed = this.take('(');
    const first = this.expect((text) => NAME.test(text) || NUMBER.test(text), 'a modulus, such as p');
    let { text } = first;
    if (NUMBER.test(text) && this.peek().text === '^') {
      while (['^', '+', '-'].includes(this.peek().text) && NUMBER.test(this.peek(1).text)) {
        text += this.peek().text + this.peek(1).text;
        this.next += 2;
      }
    }
    this.source.moduli.push({ ...first, text, end: this.peek(-1).end });
    if (isBracketed) this.close();
  }

  /** At `mod p` or `(mod p)`. Elsewhere, mod is a name like any other. */
  private isAtModulus(): boolean {
    const isBracketed = this.peek().text === '(';
    return (
      this.peek(Number(isBracketed)).text === 'mod' && (!isBracketed || /^[\p{L}\d]/u.test(this.peek(2).text))
    );
  }

  private isAtFactor(): boolean {
    const { text } = this.peek();
    return (text === '(' || NAME.test(text) || NUMBER.test(text)) && !this.isAtModulus();
  }

  private count(token: Token): void {
    if (++this.operations <= MAX_OPERATIONS) return;
    throw new FormulaError(
      token,
      `a formula may have at most ${MAX_OPERATIONS} operations, and this is one more.`,
    );
  }

  private peek(ahead = 0): Token {
    return itemAt(this.tokens, Math.min(this.next + ahead, this.tokens.length - 1));
  }

  private take<Text extends string>(...texts: Text[]): Text | undefined {
    const found = texts.find((text) => text === this.peek().text);
    if (found) this.next++;
    return found;
  }

  private close(): void {
    this.expect((text) => text === ')', '")"');
  }

  private expect(fits: (text: string) => boolean, wanted: string): Token {
    const token = this.peek();
    this.next++;
    if (fits(token.text)) return token;
    throw new FormulaError(
      token,
      `expected ${wanted}, but found ${token.text ? `"${token.text}"` : 'the end of the line'}.`,
    );
  }
}

/** Assignments, on their own lines or with `;` between; `#` or `//` starts a comment. Throws a FormulaError. */
export function parseSource(text: string): Source {
  return new Parser(text).parse();
}

export function parseFormula(text: string): Statement[] {
  return parseSource(text).statements;
}
