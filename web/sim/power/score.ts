import { randomLcg } from 'd3-random';
import { bitLength } from '../../math/field';
import { indices } from '../../math/lists';
import type { Bit } from './moves';
import { scramble } from './noise';
import type { Capture } from './service';

/** From the low bit up, whichever way the program walks. */
export function fromLowBit(bits: readonly Bit[], isTopFirst: boolean): Bit[] {
  return isTopFirst ? bits.toReversed() : [...bits];
}

/** A key of this length, with the toss of a coin for each bit that was not read. */
export function guessKey(lowFirst: readonly Bit[], length: number, seed: number): bigint {
  const toss = randomLcg(scramble(seed, -2));
  return indices(length - 1).reduceRight(
    (key, index) => (key << 1n) | BigInt(lowFirst[index] ?? Number(toss() < 0.5)),
    1n,
  );
}

/** The reference reader's guess at an exercise's key. */
export function readerGuess({ reading, key, isTopFirst }: Capture, seed: number): bigint {
  return guessKey(fromLowBit(reading.bits, isTopFirst), bitLength(key), seed);
}

/** How many bits a guess has right. The key's top bit is known to be set, so it does not count. */
export function scoreOf(guess: bigint, key: bigint): number {
  return indices(bitLength(key) - 1).filter((index) => (((guess ^ key) >> BigInt(index)) & 1n) === 0n).length;
}
