// Polynomials over GF(2), as BigInt: bit i is the coefficient of the i-th power, and addition is XOR.
import { bitLength } from './field';

export function fromExponents(exponents: readonly number[]): bigint {
  return exponents.reduce((sum, exponent) => sum | (1n << BigInt(exponent)), 0n);
}

/** Highest first. */
export function toExponents(polynomial: bigint): number[] {
  const bits = polynomial.toString(2).split('');
  return bits.flatMap((bit, index) => (bit === '1' ? [bits.length - 1 - index] : []));
}

/** The zero polynomial has degree −1. */
export function degree(polynomial: bigint): number {
  return bitLength(polynomial) - 1;
}

export function reducePolynomial(polynomial: bigint, modulus: bigint): bigint {
  if (modulus === 0n) throw new RangeError('The modulus cannot be the zero polynomial');
  const m = BigInt(degree(modulus));
  for (let top = BigInt(degree(polynomial)); top >= m; top--) {
    if (polynomial >> top) polynomial ^= modulus << (top - m);
  }
  return polynomial;
}

export function multiplyPolynomials(x: bigint, y: bigint, modulus: bigint): bigint {
  const product = toExponents(y).reduce((sum, exponent) => sum ^ (x << BigInt(exponent)), 0n);
  return reducePolynomial(product, modulus);
}

/** The cross terms cancel in pairs, so squaring only spreads the coefficients out. */
function square(polynomial: bigint): bigint {
  return BigInt(`0b${polynomial.toString(2).split('').join('0')}`);
}

function polynomialGcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, reducePolynomial(a, b)];
  return a;
}

/**
 * Rabin's test. t^(2^k) − t is the product of the irreducible polynomials whose degree divides k. So one of
 * degree m is irreducible if it divides that for k = m, and shares no factor with it for any lesser divisor k.
 */
export function isIrreducible(polynomial: bigint): boolean {
  const m = degree(polynomial);
  if (m < 1) return false;
  const t = reducePolynomial(0b10n, polynomial);
  let power = t;
  for (let k = 1; k <= m; k++) {
    power = reducePolynomial(square(power), polynomial);
    if (k < m && m % k === 0 && polynomialGcd(polynomial, power ^ t) !== 1n) return false;
  }
  return power === t;
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function superscript(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
}

/** Such as `t⁸ + t⁴ + t³ + t + 1`. The variable is t, as in FIPS 186, since x names an operand. */
export function formatPolynomial(polynomial: bigint, variable = 't'): string {
  const term = (exponent: number): string =>
    exponent === 0 ? '1' : variable + (exponent === 1 ? '' : superscript(exponent));
  return toExponents(polynomial).map(term).join(' + ') || '0';
}
