// The operations that a user's design is checked on. They are seeded, so a verdict can be repeated.
import { bitLength } from '../../math/field';
import { indices } from '../../math/lists';
import type { Sampler } from '../../math/sample';
import { type Connection, isLegal, modulusFault, operandLimit, type Operation } from './connection';

/** Every operation on one modulus, the smallest operands first. */
export function* allOperations(connection: Connection, p: bigint): Generator<Operation> {
  if (modulusFault(connection, p) !== undefined) return;
  const limit = operandLimit(connection, p);
  for (let x = 0n; x < limit; x++) {
    for (let y = 0n; y < limit; y++) if (isLegal(connection, { p, x, y })) yield { p, x, y };
  }
}

/** A polynomial has its top term too. */
export function fullLength({ bits, operator }: Connection): number {
  return operator === 'multiply-polynomials' ? bits + 1 : bits;
}

/** The lengths of modulus to try, rising: all the short ones, all the longest, and some between. */
export function lengthsOf(connection: Connection): number[] {
  const full = fullLength(connection);
  return indices(full + 1).filter(
    (length) =>
      length >= 2 &&
      (length <= 12 || length % 16 === 0 || length >= full - 8 || full <= 32) &&
      modulusFault(connection, (1n << BigInt(length)) - 1n) === undefined,
  );
}

export function randomOperation(connection: Connection, length: number, sample: Sampler): Operation {
  const top = 1n << BigInt(length - 1);
  for (;;) {
    const p = top + sample(top);
    const limit = operandLimit(connection, p);
    const operation = { p, x: sample(limit), y: sample(limit) };
    if (isLegal(connection, operation)) return operation;
  }
}

/** Where carries run longest, sums overflow, and a comparison with p meets equality. The hardest come first. */
export function edgeOperations(connection: Connection, length: number, sample: Sampler): Operation[] {
  const top = 1n << BigInt(length - 1);
  const ones = 2n * top - 1n;
  const moduli = [ones, top + 1n, ones - 2n, top, (top + sample(top)) | 1n];
  const pairs = (p: bigint): (readonly [bigint, bigint])[] => {
    const last = operandLimit(connection, p) - 1n;
    const run = (1n << BigInt(bitLength(last) - 1)) - 1n;
    return [
      [last, last],
      [last, 1n],
      [1n, last],
      [last, run],
      [run, last],
      [(p + 1n) / 2n, 2n],
      [2n, (p + 1n) / 2n],
      [last, ones / 3n],
      [0n, last],
      [last, 0n],
      [run + 1n, run + 1n],
      [sample(p), sample(p)],
    ];
  };
  const byModulus = moduli.map((p) => pairs(p).map(([x, y]) => ({ p, x, y })));
  // A product that is a multiple of p must come out as 0, not as p.
  const [small, large] = [3n, (top / 3n + 1n) | 1n];
  const multiples = [
    { p: small * large, x: small, y: large },
    { p: small * large, x: large, y: small },
  ].filter(({ p }) => bitLength(p) === length);
  const interleaved = indices(byModulus[0]?.length ?? 0).flatMap((index) =>
    byModulus.flatMap((list) => list[index] ?? []),
  );
  return interleaved
    .toSpliced(moduli.length, 0, ...multiples)
    .filter((operation) => isLegal(connection, operation));
}
