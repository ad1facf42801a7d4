// Sheets that were printed years ago must still match their keys: change nothing here that alters a draw.
import { shake256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bitLength } from '../../math/field';
import { indices, itemAt } from '../../math/lists';

/** A space up to this size is shuffled whole. A larger one is drawn from, at most this often. */
const MOST_DRAWS = 4096;
/** 0 and 1 make trivial exercises, and are left out where this many tuples remain. */
const PLENTY = 1024n;

function hashBelow(limit: bigint, ...words: readonly (string | number | bigint)[]): bigint {
  const dkLen = Math.ceil(bitLength(limit) / 8) + 8;
  return BigInt(`0x${bytesToHex(shake256(utf8ToBytes(words.join(':')), { dkLen }))}`) % limit;
}

function shuffledSpace(seed: string, limit: bigint, length: number): bigint[][] {
  return indices(Number(limit) ** length)
    .map((code) => {
      const tuple = indices(length).map((place) => (BigInt(code) / limit ** BigInt(place)) % limit);
      const trivial = tuple.filter((value) => value < 2n).length;
      return { tuple, trivial, rank: Number(hashBelow(1n << 48n, seed, code)) };
    })
    .sort((a, b) => a.trivial - b.trivial || a.rank - b.rank)
    .map(({ tuple }) => tuple);
}

/** Different tuples of numbers below the limit, in an order that only the arguments decide. */
export function* distinctTuples(seed: string, limit: bigint, length: number): Generator<bigint[]> {
  if (limit ** BigInt(length) <= MOST_DRAWS) return yield* shuffledSpace(seed, limit, length);
  const least = (limit - 2n) ** BigInt(length) >= PLENTY ? 2n : 0n;
  const seen = new Set<string>();
  for (const draw of indices(MOST_DRAWS)) {
    const tuple = indices(length).map((place) => least + hashBelow(limit - least, seed, draw, place));
    if (!seen.has(tuple.join())) yield tuple;
    seen.add(tuple.join());
  }
}

/** Each call gives `make` of the next tuple that it accepts, and starts again after the last. Undefined if it accepts none. */
export function generatorOver<Made>(
  tuples: Iterator<bigint[]>,
  make: (tuple: readonly bigint[]) => Made | undefined,
): () => Made | undefined {
  const made: Made[] = [];
  let repeats = 0;
  return () => {
    for (let next = tuples.next(); !next.done; next = tuples.next()) {
      const value = make(next.value);
      if (value === undefined) continue;
      made.push(value);
      return value;
    }
    return made.length === 0 ? undefined : itemAt(made, repeats++ % made.length);
  };
}
