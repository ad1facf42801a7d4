// What the host sends a hash unit: its side of the bus, and the padding where that is its job.
import type { Feed } from '../../catalog/hashes/feeds';
import type { HashChoice } from '../../catalog/hashes/hash';

const WORD_BYTES = 4;

export function paddedLength(choice: HashChoice, length: number): number {
  const { marker, room } = choice.hash.padding(choice);
  const block = choice.hash.blockBytes(choice.bits);
  return Math.max(1, Math.ceil((length + marker.length + room) / block)) * block;
}

export function padded(choice: HashChoice, message: Uint8Array): Uint8Array {
  const { marker, length, tag } = choice.hash.padding(choice);
  const bytes = new Uint8Array(paddedLength(choice, message.length));
  const view = new DataView(bytes.buffer);
  bytes.set(message);
  bytes.set(marker, message.length);
  if (length) {
    const count = length.inBlocks ? bytes.length / choice.hash.blockBytes(choice.bits) : 8 * message.length;
    view.setBigUint64(bytes.length - length.at, BigInt(count), !length.isBigEndian);
  }
  // A tag may share its byte with the marker.
  for (let rest = tag?.value ?? 0, at = bytes.length - (tag?.at ?? 0); rest > 0; rest >>= 8, at++)
    view.setUint8(at, view.getUint8(at) | (rest & 0xff));
  return bytes;
}

export function littleEndian(bytes: Uint8Array): bigint {
  return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

/** A value of the hardware as bytes, the lowest first. */
export function bytesOf(value: bigint, count: number): Uint8Array {
  return Uint8Array.from({ length: count }, (_, at) => Number(BigInt.asUintN(8, value >> BigInt(8 * at))));
}

/** The same message but for one bit. Bit 0 is the top one of the first byte. */
export function flipped(message: Uint8Array, bit: number): Uint8Array {
  return message.map((byte, at) => (at === bit >> 3 ? byte ^ (0x80 >> (bit % 8)) : byte));
}

export type Inputs = Readonly<Record<string, bigint | number>>;

/** The words or blocks of one message, each as the unit's inputs. */
export interface Transfers {
  readonly count: number;
  readonly at: (index: number) => Inputs;
  /** The first words, whose inputs differ in nothing but `word_i`. */
  readonly alike: Uint32Array;
}

export function transfersOf(choice: HashChoice, feed: Feed, message: Uint8Array): Transfers {
  const size = feed === 'blocks' ? choice.hash.blockBytes(choice.bits) : WORD_BYTES;
  const sent = feed === 'wrapper' ? message : padded(choice, message);
  const count = Math.max(1, Math.ceil(sent.length / size));
  const bytes = new Uint8Array(count * size);
  bytes.set(sent);
  const view = new DataView(bytes.buffer);
  const at = (index: number): Inputs => {
    const [from, last] = [index * size, Number(index === count - 1)];
    const own = Math.min(Math.max(message.length - from, 0), size);
    return feed === 'blocks'
      ? { block_i: littleEndian(bytes.subarray(from, from + size)), count_i: own && from + own, last_i: last }
      : { word_i: view.getUint32(from, true), bytes_i: own, last_i: last };
  };
  const whole = feed === 'blocks' ? 0 : Math.min(Math.floor(message.length / size), count - 1);
  // WebAssembly's hosts are little-endian, like the bus.
  return { count, at, alike: new Uint32Array(bytes.buffer, 0, whole) };
}
