import { describe, expect, it } from 'vitest';
import { ALL_DESIGNS, findDesign } from '../../web/catalog/designs';
import { gcd } from '../../web/math/field';
import { models, operate, seeded } from '../support/hardware';
import { SIZES, checked, edgeModuli, lengthOf, radixOf, range } from '../support/units';

const LARGE_PRIMES = [251n, 2n ** 32n - 5n, 2n ** 255n - 19n, 2n ** 256n - 2n ** 32n - 977n, 2n ** 521n - 1n];

describe.each(ALL_DESIGNS.filter(({ family }) => family === 'inverse'))('$id', (design) => {
  const divides = design.operator === 'divide';
  /** An inverter takes the divisor as x, and its dividend is always R². */
  const check = (model, p, dividends, divisors, bits = lengthOf(p)) => {
    for (const divisor of divisors.filter((value) => gcd(value, p) === 1n)) {
      for (const dividend of divides ? dividends : [radixOf(design, bits) ** 2n % p]) {
        const operands = divides ? { x: dividend, y: divisor } : { x: divisor, y: 0n };
        checked(design, model, { bits, p, ...operands }, (z) => z < p && (z * divisor) % p === dividend);
      }
    }
  };

  it('is right, in exactly L cycles, for all coprime operands and all odd moduli up to 6 bits', async () => {
    const model = await models.open('unit', design.id, 6);
    for (const p of range(3n, 64n, 2n)) check(model, p, range(0n, p), range(1n, p));
  });

  it('is right on edge and random operands up to 521 bits', async () => {
    for (const bits of SIZES) {
      const model = await models.open('unit', design.id, bits);
      const random = seeded(bits);
      const top = 1n << BigInt(bits - 1);
      for (const p of edgeModuli(bits, random)) {
        check(model, p, [p - 1n, random(p)], [1n, 2n, p - 1n, p - 2n, top, top - 1n, random(p), random(p)]);
      }
    }
  });

  it.each(LARGE_PRIMES)('is right modulo %s, slow divisors near p included', async (p) => {
    const model = await models.open('unit', design.id, lengthOf(p));
    const random = seeded(p);
    check(model, p, [random(p)], [p - 243n, (p + p - 395n) % p, ...range(0n, 30n).map(() => random(p))]);
  });

  it.each([5, 32, 33, 521])('is right when n = %i is longer than p', async (bits) => {
    check(await models.open('unit', design.id, bits), 13n, [1n, 12n], range(1n, 13n), bits);
  });
});

it('the divider takes the same time for a zero divisor', async () => {
  const model = await models.open('unit', 'euclid', 8);
  expect(operate(model, { bits: 8, p: 251n, x: 7n, y: 0n })).toEqual({ result: 0n, cycles: 16 });
});

it("Kaliski's inverter states the R whose square it divides", () => {
  expect(SIZES.map((bits) => findDesign('kaliski').rBits(bits))).toEqual(SIZES);
});
