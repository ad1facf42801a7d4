import { BINARY_FIELDS } from '../catalog/binaryFields';
import {
  degree,
  formatPolynomial,
  fromExponents,
  isIrreducible,
  reducePolynomial,
  toExponents,
} from '../math/polynomial';
import { isProblem, orProblem, Refusal } from '../math/refusal';
import { quote } from './fields';
import { MAX_SCALAR_BITS, parseNatural, withCarets } from './numbers';

const [MIN_DEGREE, MAX_DEGREE] = [2, 571];
/** Up to this degree a search for an irreducible polynomial is instant. */
const MOST_SEARCHED_DEGREE = 32;
const MOST_QUOTED_TERMS = 7;

/** As a link writes it: `8,4,3,1,0`. */
export function formatPoly(polynomial: bigint): string {
  return toExponents(polynomial).join(',');
}

/** An irreducible polynomial of degree m, where one is to hand. */
function irreducibleOfDegree(m: number): string | undefined {
  const preset = BINARY_FIELDS.find((field) => field.m === m);
  if (preset !== undefined || m > MOST_SEARCHED_DEGREE) return preset?.exponents.join(',');
  let candidate = fromExponents([m, 0]);
  while (!isIrreducible(candidate)) candidate += 2n;
  return formatPoly(candidate);
}

/** The exponents of a polynomial that is written out, like x^8 + x^4 + 1, in any one of the usual letters. */
function termsOf(text: string): number[] | undefined {
  const terms = withCarets(text)
    .replace(/^[^=]*=|[\s{}]/g, '')
    .toLowerCase()
    .split(/[+⊕]/);
  const [letter] = /[txzα]/.exec(terms.join('')) ?? [];
  const pattern = new RegExp(`^(1|${letter}(\\^\\d{1,4})?)$`);
  if (letter === undefined || !terms.every((term) => pattern.test(term))) return undefined;
  return terms.map((term) => (term === '1' ? 0 : Number(term.slice(2) || 1)));
}

function exponentsOf(text: string): number[] {
  const list = text
    .trim()
    .replace(/^[[({](.*)[\])}]$/, '$1')
    .trim()
    .split(/\s*[,;]\s*|\s+/);
  if (list.every((term) => /^\d+$/.test(term))) {
    // One exponent is never a field, but as a number it may be one.
    const whole = list.length === 1 && text.length < 200 ? BigInt(list.join('')) : 0n;
    const asBits = /^1[01]+$/.test(text.trim()) ? BigInt(`0b${text.trim()}`) : whole;
    if (degree(asBits) < MIN_DEGREE || degree(asBits) > MAX_DEGREE || !isIrreducible(asBits))
      return list.map(Number);
    const message = `poly = ${quote(text)} is one exponent, or a number whose bits are the coefficients. Give the exponents.`;
    throw new Refusal('poly', message, formatPoly(asBits));
  }
  const written = termsOf(text);
  if (written) return written;
  const value = orProblem(() => parseNatural('poly', text, MAX_SCALAR_BITS));
  if (!isProblem(value) && value > 0n && /0[xb]|['"#h]/i.test(text)) return toExponents(value);
  const message = `poly = ${quote(text)} is not a list of exponents. Write t⁸ + t⁴ + t³ + t + 1 as 8,4,3,1,0, as t^8+t^4+t^3+t+1 or as 0x11b.`;
  throw new Refusal('poly', message);
}

/** Reads a reduction polynomial: its exponents in any order, its terms, or the number whose bits are its coefficients. */
export function parsePoly(text: string): bigint {
  const exponents = exponentsOf(text);
  const m = exponents.reduce((highest, exponent) => Math.max(highest, exponent));
  if (m < MIN_DEGREE || m > MAX_DEGREE) {
    const message = `The degree of poly, its highest exponent, must be from ${MIN_DEGREE} to ${MAX_DEGREE}.`;
    throw new Refusal('poly', message, irreducibleOfDegree(m < MIN_DEGREE ? MIN_DEGREE : MAX_DEGREE));
  }
  const polynomial = fromExponents(exponents);
  if (new Set(exponents).size < exponents.length) {
    throw new Refusal('poly', 'poly repeats an exponent. Give each once.', formatPoly(polynomial));
  }
  if (isIrreducible(polynomial)) return polynomial;
  const name = exponents.length > MOST_QUOTED_TERMS ? 'poly' : formatPolynomial(polynomial);
  const message = `${name} is reducible, so the polynomials modulo it are not a field. Choose an irreducible one.`;
  throw new Refusal('poly', message, irreducibleOfDegree(m));
}

/** An element of the field, written out or as the number whose bits are its coefficients. */
export function parseElement(key: string, text: string, modulus: bigint): bigint {
  const terms = termsOf(text);
  const value = terms
    ? terms.reduce((sum, exponent) => sum ^ (1n << BigInt(exponent)), 0n)
    : parseNatural(key, text, MAX_SCALAR_BITS);
  const m = degree(modulus);
  if (degree(value) < m) return value;
  const message = `${key} must have a degree below ${m}, so at most ${m} bits.`;
  throw new Refusal(key, message, `0x${reducePolynomial(value, modulus).toString(16)}`);
}
