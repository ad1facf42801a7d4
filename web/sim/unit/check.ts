import type { Design } from '../../catalog/design';
import type { Operands } from '../../catalog/explanation';
import { modInverse, modPow } from '../../math/field';
import { multiplyPolynomials } from '../../math/polynomial';

/** What plain arithmetic says of a unit's work. */
export interface Check {
  /** x·y, x/y or 1/x in the field. */
  readonly ordinary: bigint;
  /** What the unit should return, fully reduced. It differs from `ordinary` by powers of R. */
  readonly expected: bigint;
  /** R = 2^rBits, for a Montgomery design. */
  readonly rBits?: number;
  readonly agrees: boolean;
}

type Arithmetic = Pick<Design, 'operator' | 'rBits' | 'lazy'>;

function ordinaryResult({ operator }: Arithmetic, { p, x, y }: Operands): bigint {
  switch (operator) {
    case 'multiply':
      return (x * y) % p;
    case 'divide':
      return (x * modInverse(y, p)) % p;
    case 'invert':
      return modInverse(x, p);
    case 'multiply-polynomials':
      return multiplyPolynomials(x, y, p);
  }
}

export function checkResult(design: Arithmetic, operands: Operands, result: bigint): Check {
  const { bits, chunk, p } = operands;
  const ordinary = ordinaryResult(design, operands);
  const rBits = design.rBits?.(bits, chunk);
  const powerOfR = design.operator === 'invert' ? 2 : -1;
  const expected = rBits === undefined ? ordinary : (ordinary * modPow(2n, BigInt(powerOfR * rBits), p)) % p;
  const agrees = result === expected || (design.lazy === true && result === expected + p);
  return { ordinary, expected, rBits, agrees };
}
