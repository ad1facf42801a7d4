import { describe, expect, it } from 'vitest';
import { DESIGNS } from '../../web/catalog/designs';
import { models, operate, seeded } from '../support/hardware';

// Written out here, so that a slip in the catalogue cannot agree with the same slip in the RTL.
const LATENCIES = {
  r2im: (n) => n + 1,
  r4pim: (n) => Math.floor(n / 2) + 5,
  r8bpim: (n) => Math.floor(n / 3) + 5,
};
const SMALL_PRIMES = [5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 61n];
const SIZES = [8, 31, 32, 33, 64, 160, 192, 253, 254, 255, 256, 257, 384, 521];
const LARGE_PRIMES = [251n, 2n ** 32n - 5n, 2n ** 255n - 19n, 2n ** 256n - 2n ** 32n - 977n, 2n ** 521n - 1n];

const lengthOf = (value) => value.toString(2).length;

describe.each(DESIGNS)('$id', ({ id, latency }) => {
  const check = (model, p, x, y) => {
    const bits = lengthOf(p);
    const { result, cycles } = operate(model, { bits, p, x, y });
    if (result !== (x * y) % p || cycles !== LATENCIES[id](bits) || cycles !== latency(bits)) {
      expect.fail(`${x} · ${y} mod ${p} gave ${result} in ${cycles} cycles`);
    }
  };

  it('is right, in exactly L cycles, for all operands under small primes', async () => {
    const model = await models.open('unit', id, 6);
    for (const p of SMALL_PRIMES)
      for (let x = 0n; x < p; x++) for (let y = 0n; y < p; y++) check(model, p, x, y);
  });

  it.each(SIZES)('is right on edge and random operands of %i bits', async (bits) => {
    const model = await models.open('unit', id, bits);
    const random = seeded(bits);
    const top = 1n << BigInt(bits - 1);
    for (const p of [2n * top - 1n, top + 1n, top | random(top) | 1n]) {
      const operands = [0n, 1n, p - 1n, top, top - 1n, p / 3n, random(p), random(p), random(p)];
      for (const x of operands) for (const y of operands) check(model, p, x, y);
    }
  });
});

describe('the divider', () => {
  const check = (model, p, x, y) => {
    const bits = lengthOf(p);
    const { result, cycles } = operate(model, { bits, p, x, y });
    if (result >= p || (result * y) % p !== x || cycles !== 2 * bits) {
      expect.fail(`${x} / ${y} mod ${p} gave ${result} in ${cycles} cycles`);
    }
  };

  it('is right, in 2n cycles, for all operands under small primes', async () => {
    const model = await models.open('unit', 'euclid', 6);
    for (const p of SMALL_PRIMES)
      for (let x = 0n; x < p; x++) for (let y = 1n; y < p; y++) check(model, p, x, y);
  });

  it.each(LARGE_PRIMES)('is right modulo %s, slow divisors near p included', async (p) => {
    const model = await models.open('unit', 'euclid', lengthOf(p));
    const random = seeded(p);
    for (const y of [1n, 2n, p - 1n, p - 243n, (p + p - 395n) % p]) check(model, p, random(p), y);
    for (let round = 0; round < 30; round++) check(model, p, random(p), 1n + random(p - 1n));
  });

  it('takes the same time for a zero divisor', async () => {
    const model = await models.open('unit', 'euclid', 8);
    expect(operate(model, { bits: 8, p: 251n, x: 7n, y: 0n })).toEqual({ result: 0n, cycles: 16 });
  });
});
