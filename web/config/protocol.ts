import { bytesToHex } from '@noble/hashes/utils.js';
import type { AffinePoint } from '../math/curve';
import { bitLength } from '../math/field';
import { isProblem, orProblem, type Problem, Refusal } from '../math/refusal';
import { sampleNonZero, seededSampler } from '../math/sample';
import { CORE_KEYS, type CoreConfig, coreFields, readCoreConfig, refuseOwnDesign } from './core';
import { pairIn } from './curveText';
import { type Fields, quote, without } from './fields';
import { decodeBytes, derSignature } from './keyFiles';
import { choice, codec, keyTable, natural, readKey, text as anyText, writeKeys } from './keys';
import { checkRoomInLink } from './link';
import { formatNumber, MAX_SCALAR_BITS, parseInteger, parseNatural } from './numbers';
import { orderOf, primeOrderOf, readPublicKey, refuseEdwards } from './protocolGroup';

const KINDS = ['ecdh', 'sign', 'verify'] as const;
export const HASHES = [
  'SHA-256',
  'SHA-224',
  'SHA-384',
  'SHA-512',
  'SHA-512/224',
  'SHA-512/256',
  'SHA3-224',
  'SHA3-256',
  'SHA3-384',
  'SHA3-512',
] as const;
export type HashName = (typeof HASHES)[number];

/** Any whole number will do: one that is out of range makes a wrong signature, not a malformed one. */
const signaturePart = codec((name, text) => parseInteger(name, text, MAX_SCALAR_BITS), formatNumber);

export const PARTY_KEYS = keyTable({
  kind: ['Protocol', choice(KINDS)],
  msg: ['Message', anyText, 'field'],
  msgHex: ['Message', anyText, 'field'],
  z: ['Hash value z', anyText, 'field'],
  hash: ['Hash', choice(HASHES)],
  priv: ['Alice’s private key', natural(MAX_SCALAR_BITS), 'field'],
  priv2: ['Bob’s private key', natural(MAX_SCALAR_BITS), 'field'],
  nonce: ['Nonce k', natural(MAX_SCALAR_BITS), 'field'],
  qx: ['Public key qx', natural(MAX_SCALAR_BITS), 'field'],
  qy: ['Public key qy', natural(MAX_SCALAR_BITS), 'field'],
  r: ['Signature r', signaturePart, 'field'],
  s: ['Signature s', signaturePart, 'field'],
});

export const OWN_NOT_IN_PROTOCOLS =
  'A protocol runs on the built-in designs only. Your own runs its scalar multiplication on the Core page.';

export const PROTOCOL_KEYS = { ...PARTY_KEYS, ...CORE_KEYS };

export const EXAMPLE_MESSAGE = 'Pay Bob 10 coins';
const EXAMPLE_SEEDS = { priv: 11, priv2: 7 } as const;

export interface Message {
  readonly key: 'msg' | 'msgHex' | 'z';
  /** The text, the bytes as hexadecimal digits alone, or the hash as a number that BigInt reads. */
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
  const { msg, msgHex, z } = fields;
  const hash = readKey(PARTY_KEYS, fields, 'hash') ?? HASHES[0];
  if (z !== undefined) {
    if ((msg ?? msgHex) !== undefined)
      throw new Refusal('z', 'Both a message and its hash z are given. Remove one.');
    return { key: 'z', text: formatNumber(parseNatural('z', z, MAX_SCALAR_BITS)), hash };
  }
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
  if (value === undefined)
    throw new Refusal(
      key,
      `${key} is missing. Give the signature as r and s, or whole in r: in DER, or its halves side by side.`,
    );
  return value;
}

/** The signature that one text holds: as a pair, in DER, or as r and s side by side. */
export function wholeSignatureIn(text: string, order: bigint): Signature | undefined {
  const [bytes, size] = [decodeBytes(text), Math.ceil(bitLength(order) / 8)];
  const halves =
    bytes?.length === 2 * size
      ? [bytes.subarray(0, size), bytes.subarray(size)].map((half) => BigInt(`0x${bytesToHex(half)}`))
      : undefined;
  const isOneNumber = /^\d{1,3}(,\d{3})+$/.test(text.trim());
  const pair = isOneNumber
    ? undefined
    : pairIn(text)?.map((part) => parseInteger('r', part, MAX_SCALAR_BITS));
  const parts: readonly bigint[] = pair ?? (bytes && derSignature(bytes)) ?? halves ?? [];
  const [r, s] = parts;
  return r === undefined || s === undefined ? undefined : { r, s };
}

function readSignature(fields: Fields, order: bigint): Signature {
  const whole = wholeSignatureIn(fields.r ?? '', order);
  if (whole && (fields.s === undefined || readSignaturePart(fields, 's') === whole.s)) return whole;
  // Beside an s, what reads as a number is r alone, however wrong.
  if (whole && isProblem(orProblem(() => readSignaturePart(fields, 'r'))))
    throw new Refusal(
      'r',
      'r holds a whole signature, and s gives another half. Keep one.',
      formatNumber(whole.r),
    );
  return { r: readSignaturePart(fields, 'r'), s: readSignaturePart(fields, 's') };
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
  return { kind, ...common, publicKey, ...readSignature(fields, common.order) };
}

/** Throws a Refusal that names the key at fault. Keys that this kind does not use are ignored. */
export function readProtocolConfig(fields: Fields): ProtocolConfig {
  const kind = readKey(PARTY_KEYS, fields, 'kind') ?? KINDS[0];
  refuseEdwards(fields);
  refuseOwnDesign(fields, OWN_NOT_IN_PROTOCOLS);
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

export function protocolNotices(fields: Fields, config: ProtocolConfig): Problem[] {
  const party = without(partyFields(config), ['hash', 'qy', 's']);
  const invented = Object.keys(party).filter((key) => !(key in fields));
  // A link that gives none of them asks for the example.
  const notices: Problem[] = (invented.length < Object.keys(party).length ? invented : []).map((field) => ({
    field,
    message: `The link gives no ${field}, so an example stands in: ${quote(party[field] ?? '')}.`,
  }));
  if (config.kind === 'ecdh') return notices;
  const { key, text } = config.message;
  const [orderBits, bits] = [bitLength(config.order), key === 'z' ? bitLength(BigInt(text)) : 0];
  if (bits > orderBits) {
    const digestBits = [160, 224, 256, 384, 512].find((length) => length >= bits && length - bits < 32);
    const fix = digestBits && formatNumber(BigInt(text) >> BigInt(digestBits - orderBits));
    const other = fix
      ? ` Of a whole ${digestBits}-bit digest, ECDSA would take the leftmost ${orderBits} bits.`
      : '';
    notices.push({
      field: 'z',
      message: `z is longer than the order, and was reduced modulo it.${other}`,
      ...(fix && { fix, fixLabel: 'Use its leftmost bits' }),
    });
  }
  if (config.kind === 'verify' && config.r >= config.order && wholeSignatureIn(fields.r ?? '', config.order))
    notices.push({
      field: 'r',
      message: 'r was read as one number, since s is given. To read it as a whole signature, leave s out.',
    });
  return notices;
}
