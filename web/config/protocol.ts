import type { AffinePoint } from '../math/curve';
import { Refusal } from '../math/refusal';
import { sampleNonZero, seededSampler } from '../math/sample';
import { CORE_KEYS, type CoreConfig, coreFields, readCoreConfig } from './core';
import { type Fields, quote, without } from './fields';
import { choice, codec, keyTable, natural, readKey, text as anyText, writeKeys } from './keys';
import { checkRoomInLink } from './link';
import { formatNumber, MAX_SCALAR_BITS, parseInteger } from './numbers';
import { orderOf, primeOrderOf, readPublicKey, refuseEdwards } from './protocolGroup';

const KINDS = ['ecdh', 'sign', 'verify'] as const;
export const HASHES = ['SHA-256', 'SHA3-256'] as const;
export type HashName = (typeof HASHES)[number];

/** Any whole number will do: one that is out of range makes a wrong signature, not a malformed one. */
const signaturePart = codec((name, text) => parseInteger(name, text, MAX_SCALAR_BITS), formatNumber);

export const PARTY_KEYS = keyTable({
  kind: ['Protocol', choice(KINDS)],
  msg: ['Message', anyText, 'field'],
  msgHex: ['Message', anyText, 'field'],
  hash: ['Hash', choice(HASHES)],
  priv: ['Alice’s private key', natural(MAX_SCALAR_BITS), 'field'],
  priv2: ['Bob’s private key', natural(MAX_SCALAR_BITS), 'field'],
  nonce: ['Nonce k', natural(MAX_SCALAR_BITS), 'field'],
  qx: ['Public key qx', natural(MAX_SCALAR_BITS), 'field'],
  qy: ['Public key qy', natural(MAX_SCALAR_BITS), 'field'],
  r: ['Signature r', signaturePart, 'field'],
  s: ['Signature s', signaturePart, 'field'],
});

export const PROTOCOL_KEYS = { ...PARTY_KEYS, ...CORE_KEYS };

export const EXAMPLE_MESSAGE = 'Pay Bob 10 coins';
const EXAMPLE_SEEDS = { priv: 11, priv2: 7 } as const;

export interface Message {
  readonly key: 'msg' | 'msgHex';
  /** The text, or the bytes as hexadecimal digits alone. */
  readonly text: string;
  readonly hash: HashName;
}

interface Common {
  /** Its point is the base point G, and its k is not used. */
  readonly core: CoreConfig;
}

export interface EcdhConfig extends Common {
  readonly kind: 'ecdh';
  readonly order: bigint | undefined;
  readonly priv: bigint;
  /** The second party's private key, or only its public one. */
  readonly peer: bigint | AffinePoint;
}

export interface SignConfig extends Common {
  readonly kind: 'sign';
  readonly order: bigint;
  readonly message: Message;
  readonly priv: bigint;
  readonly nonce: bigint | undefined;
}

export interface Signature {
  readonly r: bigint;
  readonly s: bigint;
}

export interface VerifyConfig extends Common, Signature {
  readonly kind: 'verify';
  readonly order: bigint;
  readonly message: Message;
  readonly publicKey: AffinePoint;
}

/** A checked configuration of a protocol, as plain data. */
export type ProtocolConfig = EcdhConfig | SignConfig | VerifyConfig;

/** The key that a link gets if it gives none. It is as long as a real one, and no secret. */
export function exampleKey(key: keyof typeof EXAMPLE_SEEDS, bound: bigint): bigint {
  return sampleNonZero(bound, seededSampler(EXAMPLE_SEEDS[key]));
}

function readSecret(
  fields: Fields,
  key: 'priv' | 'priv2' | 'nonce',
  order: bigint | undefined,
): bigint | undefined {
  const value = readKey(PARTY_KEYS, fields, key);
  if (value === undefined) return undefined;
  if (order === undefined) {
    if (value === 0n) throw new Refusal(key, `${key} must be 1 or more.`, '1');
  } else if (value === 0n || value >= order) {
    const message = `${key} must be from 1 to ${formatNumber(order - 1n)}, one less than the base point's order.`;
    throw new Refusal(key, message, formatNumber(value % order || 1n));
  }
  return value;
}

function readPrivateKey(
  fields: Fields,
  key: 'priv' | 'priv2',
  { curve }: CoreConfig,
  order?: bigint,
): bigint {
  return readSecret(fields, key, order) ?? exampleKey(key, order ?? curve.p);
}

export function readMessage(fields: Fields): Message {
  const { msg, msgHex } = fields;
  const hash = readKey(PARTY_KEYS, fields, 'hash') ?? HASHES[0];
  if (msgHex === undefined) return { key: 'msg', text: msg ?? EXAMPLE_MESSAGE, hash };
  if (msg !== undefined) throw new Refusal('msgHex', 'Both msg and msgHex are given. Remove one.');
  const digits = msgHex.replace(/^\s*0x|[\s_:]/gi, '').toLowerCase();
  const [stray] = /[^\da-f]/u.exec(digits) ?? [];
  if (stray !== undefined)
    throw new Refusal('msgHex', `msgHex holds ${quote(stray)}, which is not a hexadecimal digit.`);
  if (digits.length % 2 === 1)
    throw new Refusal('msgHex', 'msgHex needs two digits for each byte, and it has an odd number.');
  return { key: 'msgHex', text: digits, hash };
}

function readSignaturePart(fields: Fields, key: keyof Signature): bigint {
  const value = readKey(PARTY_KEYS, fields, key);
  if (value === undefined) throw new Refusal(key, `${key} is missing. Give the signature as r and s.`);
  return value;
}

function readEcdh(fields: Fields, core: CoreConfig): EcdhConfig {
  const order = orderOf(core);
  const hasPoint = fields.qx !== undefined || fields.qy !== undefined;
  if (hasPoint && fields.priv2 !== undefined) {
    const message = "Both priv2 and the peer's point are given. Give priv2, or qx and qy.";
    throw new Refusal('priv2', message);
  }
  const priv = readPrivateKey(fields, 'priv', core, order);
  const peer = hasPoint ? readPublicKey(fields) : readPrivateKey(fields, 'priv2', core, order);
  return { kind: 'ecdh', core, order, priv, peer };
}

function readEcdsa(fields: Fields, core: CoreConfig, kind: 'sign' | 'verify'): SignConfig | VerifyConfig {
  const common = { core, order: primeOrderOf(core), message: readMessage(fields) };
  if (kind === 'sign') {
    const priv = readPrivateKey(fields, 'priv', core, common.order);
    const nonce = readSecret(fields, 'nonce', common.order);
    return { kind, ...common, priv, nonce };
  }
  const publicKey = readPublicKey(fields);
  return { kind, ...common, publicKey, r: readSignaturePart(fields, 'r'), s: readSignaturePart(fields, 's') };
}

/** Throws a Refusal that names the key at fault. Keys that this kind does not use are ignored. */
export function readProtocolConfig(fields: Fields): ProtocolConfig {
  const kind = readKey(PARTY_KEYS, fields, 'kind') ?? KINDS[0];
  refuseEdwards(fields);
  const core = readCoreConfig(without(fields, ['k']), 'protocol');
  if (kind === 'ecdh') return readEcdh(fields, core);
  const config = readEcdsa(fields, core, kind);
  checkRoomInLink('protocol', protocolFields(config), config.message.key);
  return config;
}

/** The keys that the Core page does not have, but for `kind`. */
export function partyFields(config: ProtocolConfig): Fields {
  if (config.kind === 'ecdh') {
    const { priv, peer } = config;
    return writeKeys(
      PARTY_KEYS,
      typeof peer === 'bigint' ? { priv, priv2: peer } : { priv, qx: peer.x, qy: peer.y },
    );
  }
  const { key, text, hash } = config.message;
  const numbers =
    config.kind === 'sign'
      ? { priv: config.priv, nonce: config.nonce }
      : { qx: config.publicKey.x, qy: config.publicKey.y, r: config.r, s: config.s };
  return writeKeys(PARTY_KEYS, { [key]: text, hash, ...numbers });
}

/** Every configuration key, so that a later default cannot alter a link. */
export function protocolFields(config: ProtocolConfig): Fields {
  return { kind: config.kind, ...partyFields(config), ...without(coreFields(config.core), ['k']) };
}
