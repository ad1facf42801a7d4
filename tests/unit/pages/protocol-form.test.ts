import { p256 } from '@noble/curves/nist.js';
import { expect, test } from 'vitest';
import { protocolFields, readProtocolConfig } from '../../../web/config/protocol';
import { tampered } from '../../../web/routes/protocol/example';
import { editForm, formOf } from '../../../web/routes/protocol/form';

function edited(fields, ...changes) {
  const config = readProtocolConfig(fields);
  return changes.reduce(editForm, { form: formOf(config), config });
}

test('a new curve keeps a typed key that fits, and replaces the examples', () => {
  const { config } = edited({ priv: '200' }, { curve: 'secp256r1' });
  expect(config.priv).toBe(200n);
  expect(config.peer).toBeGreaterThan(2n ** 200n);
  expect(edited({ priv: '200' }, { curve: 'teach5' }).config.priv).toBeLessThan(29n);
  expect(edited({}, { peer: 'point' }, { curve: 'teach16' }).config).toMatchObject({
    order: 65447n,
    peer: { x: expect.anything() },
  });
});

test('verifying starts from a signature that noble accepts, and keeps it on the same curve as one’s own', () => {
  const before = edited({}, { kind: 'verify' }, { curve: 'secp256r1' });
  const { r, s, publicKey, message } = before.config;
  const [signature, key] = [new p256.Signature(r, s).toBytes(), p256.Point.fromAffine(publicKey).toBytes()];
  expect(p256.verify(signature, Buffer.from(message.text), key, { lowS: false })).toBe(true);
  expect(editForm(editForm(before, { r: '5' }), { curve: 'own' }).config).toMatchObject({
    r: 5n,
    s,
    core: { curve: { order: p256.Point.Fn.ORDER } },
  });
});

test('bad text stays with its problem, and does not hold up another control', () => {
  const { form, config } = edited({ priv: '9' }, { priv: 'nine' }, { muls: '5' });
  expect(form).toMatchObject({ values: { priv: 'nine' }, problem: { field: 'priv' } });
  expect(config).toMatchObject({ priv: 9n, core: { muls: 5 } });
  expect(edited({}, { form: 'twisted-edwards' }).form.problem.message).toContain('Weierstrass');
});

test('a message keeps its bytes in either spelling, and an emptied nonce is derived', () => {
  const hex = edited({ kind: 'sign', msg: 'é!', nonce: '3' }, { encoding: 'msgHex' }, { nonce: '' });
  expect(hex.config).toMatchObject({ message: { key: 'msgHex', text: 'c3a921' }, nonce: undefined });
  expect(protocolFields(editForm(hex, { encoding: 'msg' }).config).msg).toBe('é!');
});

test.each([
  ['msg', 'Pay 19 coins', 'Pay 10 coins'],
  ['msg', 'Hi', 'Hi!'],
  ['msgHex', '00ff', '00fe'],
  ['msgHex', '', '00'],
])('tampering with %s “%s” gives “%s”', (key, text, changed) => {
  expect(tampered({ key, text })).toEqual({ [key]: changed });
});
