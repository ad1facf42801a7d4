import type { AffinePoint, Curve } from '../math/curve';
import { bitLength, isPrime } from '../math/field';
import { multiplyPoint } from '../math/group';
import { leastKnownMultiple, MAX_COUNTED_BITS } from '../math/order';
import { Refusal } from '../math/refusal';
import { readCurveAndPoint, type CurveAndPoint } from './curve';
import type { Fields } from './fields';
import { formatNumber, MAX_FIELD_BITS } from './numbers';

const EDWARDS_REASON =
  'ECDH and ECDSA are defined on Weierstrass curves. Edwards curves have protocols of their own, such as EdDSA.';

export function refuseEdwards(fields: Fields): void {
  const { curve } = readCurveAndPoint(fields);
  if (curve.form === 'weierstrass') return;
  const message = `${EDWARDS_REASON} Choose a Weierstrass curve.`;
  throw curve.name === undefined ? new Refusal('d', message) : new Refusal('curve', message, 'secp256r1');
}

function isCounted({ p }: Curve): boolean {
  return bitLength(p) <= MAX_COUNTED_BITS;
}

/** The base point's order: counted on a small curve, and otherwise the verified multiple that was stated. */
export function orderOf({ curve, point }: CurveAndPoint): bigint | undefined {
  return leastKnownMultiple(isCounted(curve) ? { ...curve, order: undefined } : curve, point);
}

function largestPrimeFactor(n: bigint): bigint {
  for (let factor = 2n; factor * factor <= n; factor++)
    if (n % factor === 0n) return largestPrimeFactor(n / factor);
  return n;
}

function betterPointHint({ curve, point }: CurveAndPoint, order: bigint): string {
  const prime = isCounted(curve) ? largestPrimeFactor(order) : 2n;
  const better = multiplyPoint(curve, order / prime, point);
  return prime === 2n || better === 'infinity'
    ? 'Give a base point whose order is an odd prime, and that order.'
    : `The point px = ${better.x}, py = ${better.y} has the prime order ${prime}.`;
}

/** ECDSA divides modulo the order, so that must be an odd prime. */
export function primeOrderOf(base: CurveAndPoint): bigint {
  const order = orderOf(base);
  if (order === undefined) {
    const message = `order is missing. ECDSA works modulo the base point's order, which is counted only where p has up to ${MAX_COUNTED_BITS} bits.`;
    throw new Refusal('order', message);
  }
  if (order === 2n || !isPrime(order)) {
    const fault = `ECDSA divides modulo the base point's order, and ${formatNumber(order)} is not an odd prime.`;
    throw new Refusal('order', `${fault} ${betterPointHint(base, order)}`);
  }
  if (bitLength(order) > MAX_FIELD_BITS)
    throw new Refusal('order', `order is too long: the core works modulo up to ${MAX_FIELD_BITS} bits.`);
  return order;
}

/** Whether Hasse's bound, p + 1 + 2√p points, leaves no room for any point outside the base point's subgroup. */
export function spansCurve({ p }: Curve, order: bigint): boolean {
  const excess = 2n * order - p - 1n;
  return excess > 0n && excess * excess > 4n * p && isPrime(order);
}

/** Reads `qx` and `qy` as the Core page reads its point, so that they are refused with the same fixes. */
export function readPublicKey(fields: Fields): AffinePoint {
  const { qx, qy } = fields;
  if (qx === undefined) throw new Refusal('qx', 'qx is missing. Give the public key as qx and qy.');
  const rest = Object.entries(fields).filter(([key]) => key !== 'py' && key !== 'order');
  try {
    return readCurveAndPoint({ ...Object.fromEntries(rest), px: qx, ...(qy !== undefined && { py: qy }) })
      .point;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const renamed = (text: string): string => text.replace(/\bp([xy])\b/g, 'q$1');
    const { field, message } = error.problem;
    throw Refusal.of({
      ...error.problem,
      field: renamed(field),
      message: renamed(message).replace(', or neither', ''),
    });
  }
}
