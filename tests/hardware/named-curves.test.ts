import { existsSync, readFileSync } from 'node:fs';
import { brainpoolP256r1 } from '@noble/curves/misc.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { describe, expect, it } from 'vitest';
import { findCurve } from '../../web/catalog/curves';
import { DESIGNS } from '../../web/catalog/designs';
import { PROGRAMS } from '../../web/catalog/programs';
import { readCoreConfig } from '../../web/config/core';
import { runCore } from '../../web/sim/core/run';
import { models, seeded } from '../support/hardware';

const ORACLES = { secp256r1: p256, secp256k1, brainpoolP256r1, secp384r1: p384, secp521r1: p521 };

const run = (fields) => runCore(readCoreConfig(fields), models);
const choiceOf = ({ coords, formulas, method }) => ({
  coords: coords.id,
  formulas: formulas.id,
  method: method.id,
});
const programsFor = (curve) =>
  PROGRAMS.filter(({ coords, formulas }) => coords.form === curve.form && !formulas.objection?.(curve)).map(
    choiceOf,
  );

async function expectAgreement(curve, fields) {
  const { Point } = ORACLES[curve];
  const k = 1n + seeded(JSON.stringify([curve, fields]))(Point.Fn.ORDER - 1n);
  const { result, expected } = await run({ curve, k: String(k), ...fields });
  expect(result).toEqual(Point.BASE.multiply(k).toAffine());
  expect(expected).toEqual(result);
}

describe('against @noble/curves', () => {
  it.each(programsFor(findCurve('P-256')))('P-256: $coords, $formulas, $method', (choice) =>
    expectAgreement('secp256r1', { ...choice, muls: '4' }),
  );

  it.each(Object.keys(ORACLES).slice(1))('%s', (curve) =>
    expectAgreement(curve, { coords: 'jacobian', design: 'r8bpim', muls: '2' }),
  );

  it.each(DESIGNS)('secp256k1 on $id', ({ id }) => expectAgreement('secp256k1', { design: id, muls: '6' }));
});

describe("the thesis's fastest core", () => {
  const fields = {
    curve: 'secp256r1',
    coords: 'projective',
    formulas: 'javeed',
    method: 'daa',
    design: 'r4pim',
    muls: '4',
  };

  it('takes within 1 % of its 206,592 cycles, whatever the scalar', async () => {
    const { cycles } = await run({ ...fields, k: '2^255 - 19' });
    expect(Math.abs(cycles / 206_592 - 1)).toBeLessThan(0.01);
    for (const k of ['0', '1']) expect((await run({ ...fields, k })).cycles).toBe(cycles);
  });
});

const VECTORS = new URL('../../../shared/vectors/', import.meta.url);

describe.runIf(existsSync(VECTORS))('published known answers', () => {
  const read = (file) =>
    existsSync(VECTORS) ? JSON.parse(readFileSync(new URL(file, VECTORS), 'utf8')) : {};
  const cases = (read('scalar-mul.json').cases ?? []).filter(
    ({ curve }) => findCurve(curve)?.form === 'weierstrass',
  );

  it.each(cases.map((vector, index) => ({ ...vector, index })))(
    '$curve, case $index',
    async ({ curve, k, px, py, x, y, index }) => {
      const programs = programsFor(findCurve(curve));
      const { result } = await run({
        curve,
        k,
        ...(px && { px, py }),
        ...programs[index % programs.length],
        design: 'r8bpim',
        muls: '4',
      });
      expect(result).toMatchObject({ x: BigInt(x), ...(y && { y: BigInt(y) }) });
    },
  );

  it.each((read('textbook.json').examples ?? []).filter(({ mul }) => mul))(
    '$id',
    async ({ p, a, b, mul }) => {
      for (const { k, P, R } of mul) {
        const { result } = await run({
          p: `${p}`,
          a: `${a}`,
          b: `${b}`,
          px: `${P[0]}`,
          py: `${P[1]}`,
          k: `${k}`,
        });
        expect(result).toEqual(R ? { x: BigInt(R[0]), y: BigInt(R[1]) } : 'infinity');
      }
    },
  );
});
