import { hmac } from '@noble/hashes/hmac.js';
import { sha224, sha256, sha384, sha512, sha512_224, sha512_256 } from '@noble/hashes/sha2.js';
import { sha3_224, sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { HashName, Message } from '../../config/protocol';
import { bitLength } from '../../math/field';

const FUNCTIONS = {
  'SHA-224': sha224,
  'SHA-256': sha256,
  'SHA-384': sha384,
  'SHA-512': sha512,
  'SHA-512/224': sha512_224,
  'SHA-512/256': sha512_256,
  'SHA3-224': sha3_224,
  'SHA3-256': sha3_256,
  'SHA3-384': sha3_384,
  'SHA3-512': sha3_512,
} satisfies Record<HashName, unknown>;

export function digestOf({ key, text, hash }: Message): Uint8Array {
  return FUNCTIONS[hash](key === 'msg' ? utf8ToBytes(text) : hexToBytes(text));
}

/** The leftmost bits as a number: as many as the order has, or all if there are fewer. */
export function leftmostBits(bytes: Uint8Array, order: bigint): bigint {
  return BigInt(`0x${bytesToHex(bytes)}`) >> BigInt(Math.max(0, 8 * bytes.length - bitLength(order)));
}

/** The endless sequence of nonces of RFC 6979, section 3.2, for a private key and a hash reduced modulo the order. */
export function* derivedNonces(hash: HashName, order: bigint, priv: bigint, z: bigint): Generator<bigint> {
  const length = Math.ceil(bitLength(order) / 8);
  const seed = [priv, z].map((value) => hexToBytes(value.toString(16).padStart(2 * length, '0')));
  const { outputLen } = FUNCTIONS[hash];
  let key: Uint8Array = new Uint8Array(outputLen);
  let state: Uint8Array = new Uint8Array(outputLen).fill(1);
  const mac = (...parts: Uint8Array[]): Uint8Array => hmac(FUNCTIONS[hash], key, concatBytes(...parts));
  const rekey = (marker: number, ...parts: Uint8Array[]): void => {
    key = mac(state, Uint8Array.of(marker), ...parts);
    state = mac(state);
  };

  rekey(0, ...seed);
  rekey(1, ...seed);
  for (;;) {
    let stream: Uint8Array = new Uint8Array();
    while (stream.length < length) {
      state = mac(state);
      stream = concatBytes(stream, state);
    }
    const candidate = leftmostBits(stream, order);
    if (candidate > 0n && candidate < order) yield candidate;
    rekey(0);
  }
}
