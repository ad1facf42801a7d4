import { CURVES, findBinaryCurve, findCurve } from '../catalog/curves';
import type { AffinePoint, Curve } from '../math/curve';
import { bitLength, isPrime, mod } from '../math/field';
import { isOnCurve, isOrderMultiple } from '../math/group';
import { firstPoint, knownOrderMultiple, pointsAt } from '../math/order';
import { Refusal } from '../math/refusal';
import { type Fields, unknownChoice } from './fields';
import { codec, keyTable, natural, readKey, text as anyText, writeKeys } from './keys';
import {
  formatNumber,
  MAX_FIELD_BITS,
  MAX_SCALAR_BITS,
  MIN_FIELD_BITS,
  parseInteger,
  parseNatural,
} from './numbers';

const DEFAULT_CURVE = 'teach8';

/** The keys that describe a user's own curve, in place of `curve`. */
export const OWN_CURVE_KEYS = ['p', 'a', 'b', 'd', 'order'] as const;

const coefficientCodec = codec((name, text) => parseInteger(name, text, MAX_SCALAR_BITS), formatNumber);

export const CURVE_KEYS = keyTable({
  curve: ['Field size and curve', anyText],
  p: ['Prime p', codec((_, text) => parsePrime(text), formatNumber), 'field'],
  a: ['Coefficient a', coefficientCodec, 'field'],
  b: ['Coefficient b', coefficientCodec, 'field'],
  d: ['Coefficient d', coefficientCodec, 'field'],
  order: ['Order of P', natural(MAX_SCALAR_BITS), 'field'],
  px: ['Point px', natural(MAX_SCALAR_BITS), 'field'],
  py: ['Point py', natural(MAX_SCALAR_BITS), 'field'],
});

export interface CurveAndPoint {
  readonly curve: Curve;
  readonly point: AffinePoint;
}

function namedCurve(name: string): Curve {
  const curve = findCurve(name);
  if (curve) return curve;
  const binary = findBinaryCurve(name);
  if (!binary)
    throw unknownChoice(
      'curve',
      name,
      CURVES.map((entry) => entry.curve.name),
    );
  throw new Refusal(
    'curve',
    `${binary.name} is a curve over the binary field GF(2^${binary.poly[0]}), and the core works in prime fields. ` +
      `Its field is on the Multiplier page: #/multiplier?design=digit-serial&poly=${binary.poly.join(',')}`,
  );
}

function required(fields: Fields, key: 'p' | 'a' | 'b' | 'd'): bigint {
  const value = readKey(CURVE_KEYS, fields, key);
  if (value !== undefined) return value;
  throw new Refusal(key, `${key} is missing. Your own curve needs p, a and b (or d for an Edwards curve).`);
}

/** The next prime up, unless that is a bit longer than n; then the next one down. */
function nearbyPrime(n: bigint): bigint {
  let candidate = n;
  while (!isPrime(candidate)) candidate++;
  if (bitLength(candidate) === bitLength(n)) return candidate;
  for (candidate = n; !isPrime(candidate);) candidate--;
  return candidate;
}

function parsePrime(text: string): bigint {
  const p = parseNatural('p', text, MAX_FIELD_BITS);
  if (bitLength(p) < MIN_FIELD_BITS) {
    throw new Refusal(
      'p',
      `p is too small: it must be a prime of ${MIN_FIELD_BITS} to ${MAX_FIELD_BITS} bits.`,
      '5',
    );
  }
  if (isPrime(p)) return p;
  const fix = formatNumber(nearbyPrime(p));
  const hint = /^\d+(\s+\d+)+$/.test(text.trim())
    ? ' It was read as decimal: start it with 0x if it is hexadecimal.'
    : '';
  throw new Refusal(
    'p',
    `p is not prime, so the numbers modulo p are not a field.${hint} A prime nearby is ${fix}.`,
    fix,
  );
}

function readEquation(fields: Fields): Curve {
  const p = required(fields, 'p');
  const coefficient = (key: 'a' | 'b' | 'd'): bigint => mod(required(fields, key), p);
  const a = coefficient('a');

  if (fields.d === undefined) {
    const b = coefficient('b');
    const isSingular = (value: bigint): boolean => (4n * a ** 3n + 27n * value ** 2n) % p === 0n;
    if (!isSingular(b)) return { form: 'weierstrass', p, a, b };
    const fix = formatNumber((b + (isSingular(b + 1n) ? 2n : 1n)) % p);
    throw new Refusal('b', 'The curve is singular: 4a³ + 27b² is 0 modulo p. Change a or b.', fix);
  }
  if (fields.b !== undefined) {
    throw new Refusal('d', 'Give b for a Weierstrass curve or d for an Edwards curve, not both.');
  }
  const d = coefficient('d');
  if (a !== 0n && d !== 0n && a !== d) return { form: 'twisted-edwards', p, a, d };
  const [field, other] = a === 0n ? ['a', d] : ['d', a];
  const message =
    'The curve is singular: an Edwards curve needs a and d to differ, and neither to be 0 modulo p.';
  throw new Refusal(field, message, other === 1n ? '2' : '1');
}

function readCoordinate(fields: Fields, key: 'px' | 'py', { p }: Curve): bigint | undefined {
  const value = readKey(CURVE_KEYS, fields, key);
  if (value === undefined || value < p) return value;
  throw new Refusal(key, `${key} must be less than p = ${formatNumber(p)}.`, formatNumber(value % p));
}

function readPoint(fields: Fields, curve: Curve): AffinePoint {
  const x = readCoordinate(fields, 'px', curve);
  const y = readCoordinate(fields, 'py', curve);
  if (x === undefined) {
    if (y === undefined) return curve.generator ?? firstPoint(curve);
    throw new Refusal('px', 'px is missing. Give both px and py, or neither.');
  }
  if (y !== undefined && isOnCurve(curve, { x, y })) return { x, y };

  const roots = pointsAt(curve, x).map((point) => formatNumber(point.y));
  if (y === undefined) throw new Refusal('py', 'py is missing. Give both px and py, or neither.', roots[0]);
  if (roots.length > 0) {
    throw new Refusal(
      'py',
      `The point is not on the curve. With this px, py must be ${roots.join(' or ')}.`,
      roots[0],
    );
  }
  let next = x;
  while (pointsAt(curve, next).length === 0) next = (next + 1n) % curve.p;
  const fix = formatNumber(next);
  throw new Refusal(
    'px',
    `The point is not on the curve, and no point has this px. The next that has one is ${fix}.`,
    fix,
  );
}

function checkedOrder(order: bigint, { curve, point }: CurveAndPoint): bigint {
  if (isOrderMultiple(curve, order, point)) return order;
  const counted = knownOrderMultiple(curve, point);
  const message =
    'order must be a positive multiple of the order of the point, and this is not. Correct it or leave it out.';
  throw new Refusal('order', message, counted === undefined ? undefined : formatNumber(counted));
}

/** Reads `curve`, or the keys of a user's own curve, and the point. */
export function readCurveAndPoint(fields: Fields): CurveAndPoint {
  const ownKey = OWN_CURVE_KEYS.find((key) => fields[key] !== undefined);
  if (ownKey !== undefined && fields.curve !== undefined) {
    throw new Refusal(
      ownKey,
      `Both curve and ${ownKey} are given. Name a curve or describe your own, not both.`,
    );
  }
  const curve = ownKey === undefined ? namedCurve(fields.curve ?? DEFAULT_CURVE) : readEquation(fields);
  const point = readPoint(fields, curve);
  const order = readKey(CURVE_KEYS, fields, 'order');
  if (order === undefined) return { curve, point };
  return { curve: { ...curve, order: checkedOrder(order, { curve, point }) }, point };
}

/** The keys of a user's own curve that describe this one, named or not. */
export function equationFields(curve: Curve): Fields {
  // A coefficient just under p reads better as the small negative number that it is.
  const signed = (value: bigint): bigint => (curve.p - value <= 3n && value > 3n ? value - curve.p : value);
  const last = curve.form === 'weierstrass' ? { b: signed(curve.b) } : { d: signed(curve.d) };
  return writeKeys(CURVE_KEYS, { p: curve.p, a: signed(curve.a), ...last, order: curve.order });
}

export function curveAndPointFields({ curve, point }: CurveAndPoint): Fields {
  const equation = curve.name === undefined ? equationFields(curve) : { curve: curve.name };
  return { ...equation, ...writeKeys(CURVE_KEYS, { px: point.x, py: point.y }) };
}
