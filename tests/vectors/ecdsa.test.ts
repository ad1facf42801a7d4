import { expect, test } from 'vitest';
import { QUICK, run } from '../support/protocols';
import { readVectors } from './files';

test.each(readVectors('ecdsa.json').cases)(
  '$kind on $curve with $hash, from $source',
  async ({ curve, kind, hash, encoding, message, d, k, r, s, qx, qy, valid, source }) => {
    const common = { ...QUICK, curve, kind, hash, [encoding === 'hex' ? 'msgHex' : 'msg']: message };
    const secrets = source === 'rfc6979' ? { priv: d } : { priv: d, nonce: k };
    const [answer] = await run({ ...common, ...(kind === 'sign' ? secrets : { qx, qy, r, s }) });
    expect(answer.result).toEqual(kind === 'sign' ? { r, s } : { valid });
    if (kind === 'sign') expect(answer.publicKey).toEqual({ x: qx, y: qy });
  },
);
