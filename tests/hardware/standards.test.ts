// The standards' own worked examples, and an oracle where a standard has none.
import { createPublicKey, verify } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { describe, expect, test } from 'vitest';
import { QUICK, run } from '../support/protocols';

/** A number as an RFC prints it, in the spelling of links and answers. */
const hex = (printed) => `0x${BigInt(`0x${printed.replaceAll(' ', '')}`).toString(16)}`;
const bytes = (number) => Buffer.from(number.slice(2).padStart(64, '0'), 'hex');

test('RFC 5903, section 8.1: a key exchange on P-256', async () => {
  const [answer] = await run({
    ...QUICK,
    kind: 'ecdh',
    curve: 'P-256',
    priv: hex('C88F01F5 10D9AC3F 70A292DA A2316DE5 44E9AAB8 AFE84049 C62A9C57 862D1433'),
    qx: hex('D12DFB52 89C8D4F8 1208B702 70398C34 2296970A 0BCCB74C 736FC755 4494BF63'),
    qy: hex('56FBF3CA 366CC23E 8157854C 13C58D6A AC23F046 ADA30F83 53E74F33 039872AB'),
  });
  expect(answer.result).toEqual({
    x: hex('D6840F6B 42F6EDAF D13116E0 E1256520 2FEF8E9E CE7DCE03 812464D0 4B9442DE'),
  });
});

describe('RFC 6979, appendix A.2.5: ECDSA on P-256', () => {
  const common = { ...QUICK, curve: 'P-256', hash: 'SHA-256', msg: 'sample' };
  const priv = hex('C9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721');
  const qx = hex('60FED4BA255A9D31C961EB74C6356D68C049B8923B61FA6CE669622E60F29FB6');
  const qy = hex('7903FE1008B8BC99A41AE9E95628BC64F2F1B20C2D7E9F5177A3C294D4462299');
  const r = hex('EFD48B2AACB6A8FD1140DD9CD45E81D69D2C877B56AAF991C34D0EA84EAF3716');
  const s = hex('F7CB1C942D657C41D436C7A1B6E29F65F3E900DBB9AFF4064DC4AB2F843ACDA8');

  test('the core makes the printed key and signature', async () => {
    const [answer] = await run({ ...common, kind: 'sign', priv });
    expect(answer.publicKey).toEqual({ x: qx, y: qy });
    expect(answer.result).toEqual({ r, s });
  });

  test('the core accepts the signature for its own message alone', async () => {
    const answers = await run(
      ...['sample', 'test'].map((msg) => ({ ...common, kind: 'verify', msg, qx, qy, r, s })),
    );
    expect(answers.map(({ result }) => result)).toEqual([{ valid: true }, { valid: false }]);
  });

  test('Node accepts what that key signs with SHA3-256', async () => {
    const [{ result }] = await run({ ...common, kind: 'sign', hash: 'SHA3-256', priv });
    const [x, y] = [qx, qy].map((part) => bytes(part).toString('base64url'));
    const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
    const signature = Buffer.concat([result.r, result.s].map(bytes));
    expect(verify('sha3-256', Buffer.from('sample'), { key, dsaEncoding: 'ieee-p1363' }, signature)).toBe(
      true,
    );
  });
});

test('RFC 8032, section 7.1, test 1: a public key on Ed25519', async () => {
  const secret = Buffer.from('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60', 'hex');
  const { scalar } = ed25519.utils.getExtendedPublicKey(secret);
  const [{ result }] = await run(`#/core?curve=Ed25519&k=${scalar}&design=r8bpim&muls=1&schedule=list`);
  // The encoding is y, least byte first, with the low bit of x on top.
  const encoded = BigInt(result.y) | ((BigInt(result.x) & 1n) << 255n);
  expect(
    bytes(`0x${encoded.toString(16)}`)
      .reverse()
      .toString('hex'),
  ).toBe('d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a');
});
