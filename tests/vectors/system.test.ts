import { describe, expect, test } from 'vitest';
import { findCurve } from '../../web/catalog/curves';
import { SPLITS } from '../../web/catalog/system';
import { formatLink } from '../../web/config/link';
import { run } from '../support/protocols';
import { readVectors } from './files';

const onSystem = async (fields) => (await run(formatLink('system', fields)))[0];

/** A processor takes minutes on the longest fields. So, unless all are asked for, it gets one case of each kind up to 256 bits. */
function chosen(cases, split, kindOf) {
  if (split === 'hardware' || process.env.FIELDSCOPE_ALL_VECTORS) return cases;
  const short = cases.filter(({ curve }) => findCurve(curve).p < 2n ** 256n);
  return [...new Map(short.map((vector) => [kindOf(vector), vector])).values()];
}

describe.each(SPLITS)('the system in the split %s', (split) => {
  const signatures = chosen(readVectors('ecdsa.json').cases, split, ({ kind, valid, hash, source }) =>
    [kind, valid, hash, source === 'rfc6979'].join(),
  );
  test.each(signatures)(
    '$kind on $curve with $hash, from $source',
    { timeout: 1_200_000 },
    async ({ curve, kind, hash, encoding, message, d, k, r, s, qx, qy, valid, source }) => {
      const common = {
        split,
        task: kind,
        curve,
        coords: 'hamburg',
        hash,
        [encoding === 'hex' ? 'msgHex' : 'msg']: message,
      };
      const secrets = source === 'rfc6979' ? { priv: d } : { priv: d, nonce: k };
      const { result } = await onSystem({ ...common, ...(kind === 'sign' ? secrets : { qx, qy, r, s }) });
      expect(result).toEqual(kind === 'sign' ? { r, s } : { valid });
    },
  );

  // The system has no binary unit.
  const known = readVectors('scalar-mul.json').cases.filter(
    ({ curve }) => findCurve(curve) && findCurve(curve).form !== 'binary',
  );
  test.each(chosen(known, split, ({ curve }) => curve))(
    'a multiple on $curve, from $source',
    { timeout: 1_200_000 },
    async ({ curve, k, px, py, x, y }) => {
      const { result } = await onSystem({ split, curve, k, ...(px && { px, py }) });
      expect(result).toMatchObject({ x, ...(y && { y }) });
    },
  );
});
