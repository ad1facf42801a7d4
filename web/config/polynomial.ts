import { BINARY_FIELDS } from '../catalog/binaryFields';
import {
  degree,
  formatPolynomial,
  fromExponents,
  isIrreducible,
  reducePolynomial,
  toExponents,
} from '../math/polynomial';
import { Refusal } from '../math/refusal';
import { quote } from './fields';
import { MAX_SCALAR_BITS, parseNatural } from './numbers';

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

/** Reads a reduction polynomial from its exponents, in any order. */
export function parsePoly(text: string): bigint {
  const terms = text.trim().split(/\s*,\s*|\s+/);
  if (!terms.every((term) => /^\d+$/.test(term))) {
    const message = `poly = ${quote(text)} is not a list of exponents. Write t⁸ + t⁴ + t³ + t + 1 as 8,4,3,1,0.`;
    throw new Refusal('poly', message);
  }
  const exponents = terms.map(Number);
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

/** An element of the field, typed as the number whose bits are its coefficients. */
export function parseElement(key: string, text: string, modulus: bigint): bigint {
  const value = parseNatural(key, text, MAX_SCALAR_BITS);
  const m = degree(modulus);
  if (degree(value) < m) return value;
  const message = `${key} must have a degree below ${m}, so at most ${m} bits.`;
  throw new Refusal(key, message, `0x${reducePolynomial(value, modulus).toString(16)}`);
}
