import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bitLength, gcd, isPrime, mod, modInverse, modPow, modSqrt } from '../../web/math/field';

const P224 = 2n ** 224n - 2n ** 96n + 1n;

test('mod, bitLength and gcd take either sign', () => {
  expect([mod(-1n, 7n), mod(-7n, 7n), mod(9n, 7n)]).toEqual([6n, 0n, 2n]);
  expect([0n, 1n, 255n, 256n, -4n].map(bitLength)).toEqual([0, 1, 8, 9, 3]);
  expect([gcd(12n, -18n), gcd(0n, 5n)]).toEqual([6n, 5n]);
});

test('inverses agree with Fermat, and need a coprime value', () => {
  fc.assert(
    fc.property(fc.bigInt(1n, P224 - 1n), (x) => {
      expect((x * modInverse(x, P224)) % P224).toBe(1n);
      expect(modPow(x, P224 - 2n, P224)).toBe(modPow(x, -1n, P224));
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(() => modInverse(6n, 9n)).toThrow('no inverse');
});

describe('modSqrt', () => {
  test.each([5n, 7n, 17n, 97n, 251n, 257n])('finds the smaller root of every square modulo %d', (p) => {
    const values = Array.from({ length: Number(p) }, (_, i) => BigInt(i));
    expect(values.map((x) => modSqrt(x, p))).toEqual(
      values.map((x) => values.find((y) => (y * y) % p === x)),
    );
  });

  test('copes with 2^96 dividing p − 1', () => {
    expect(modSqrt(3n ** 200n, P224)).toBe(3n ** 100n);
  });
});

describe('isPrime', () => {
  test('agrees with a sieve', () => {
    const sieve = Array.from({ length: 100_000 }, (_, n) => n > 1);
    for (let n = 2; n < sieve.length; n++) for (let m = n * n; m < sieve.length; m += n) sieve[m] = false;
    expect(sieve.findIndex((prime, n) => isPrime(BigInt(n)) !== prime)).toBe(-1);
  });

  test('accepts large primes', () => {
    expect([P224, 2n ** 255n - 19n, 2n ** 521n - 1n].map(isPrime)).toEqual([true, true, true]);
  });

  test.each([
    ['a square that passes base 2', 1093n ** 2n],
    ['a number that passes every base up to 37', 399165290221n * 798330580441n],
    ['a number that passes every base up to 41', 1287836182261n * 2575672364521n],
    ['a Mersenne composite', 2n ** 257n - 1n],
    ['a Fermat composite', 2n ** 256n + 1n],
  ])('rejects %s', (_, n) => {
    expect(isPrime(n)).toBe(false);
  });
});
