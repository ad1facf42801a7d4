import { describe, it } from 'vitest';
import { BINARY_FIELDS } from '../../web/catalog/binaryFields';
import { findDesign } from '../../web/catalog/designs';
import { fromExponents, multiplyPolynomials } from '../../web/math/polynomial';
import { variantName } from '../../web/sim/models';
import { models, seeded } from '../support/hardware';
import { checked, lengthOf, range } from '../support/units';

const design = findDesign('digit-serial');

describe.each([1, 2, 4, 8, 16, 32])('digit-serial with d = %i', (chunk) => {
  const open = (bits) => models.open('unit', variantName(design.id, chunk), bits);
  const checkPairs = (model, p, xs, ys = xs) => {
    const bits = lengthOf(p) - 1;
    for (const x of xs) {
      for (const y of ys) {
        checked(design, model, { bits, chunk, p, x, y }, (z) => z === multiplyPolynomials(x, y, p));
      }
    }
  };
  const checkEdges = async (p) => {
    const bits = lengthOf(p) - 1;
    const [size, random] = [1n << BigInt(bits), seeded(p)];
    checkPairs(await open(bits), p, [0n, 1n, size / 2n, size - 1n, random(size), random(size)]);
  };

  it('is right, in exactly L cycles, for all operands and all polynomials of up to 6 bits', async () => {
    const model = await open(5);
    for (const p of range(4n, 64n)) checkPairs(model, p, range(0n, 1n << BigInt(lengthOf(p) - 1)));
  });

  it('is right in every preset field', async () => {
    for (const { exponents } of BINARY_FIELDS) await checkEdges(fromExponents(exponents));
  });

  it('is right under dense polynomials, whose second term is next to the top', async () => {
    for (const m of [6n, 7n, 31n, 32n, 33n, 64n, 255n, 256n, 257n, 571n]) {
      await checkEdges((3n << (m - 1n)) | seeded(m)(1n << m));
    }
  });
});
