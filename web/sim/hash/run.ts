import { bytesToHex } from '@noble/hashes/utils.js';
import { bisectLeft } from 'd3-array';
import type { Moment, Signals } from '../../catalog/explanation';
import { type Feed, FEEDS } from '../../catalog/hashes/feeds';
import { type HashChoice, hashModelFile } from '../../catalog/hashes/hash';
import { indices } from '../../math/lists';
import type { Model } from '../model';
import type { ModelStore } from '../models';
import { Recording } from '../recording';
import { bytesOf, flipped, paddedLength, type Transfers, transfersOf } from './host';

export interface HashJob extends HashChoice {
  readonly feed: Feed;
  readonly message: Uint8Array;
}

export const onesIn = (value: bigint): number => value.toString(2).replaceAll('0', '').length;

/** No core keeps the host waiting this long: it only stops a broken model from hanging the page. */
const MOST_WAIT = 2000;

/** One message on a hash unit, whose host is never late. It ends in the cycle in which the digest's last word leaves. */
export class HashRun {
  readonly blocks: number;
  readonly transfers: Transfers;
  /** The cycle in which each word or block passed. */
  private readonly passed: number[] = [];
  private readonly recording: Recording;

  constructor(
    readonly model: Model,
    readonly job: HashJob,
  ) {
    this.transfers = transfersOf(job, job.feed, job.message);
    this.blocks = paddedLength(job, job.message.length) / job.hash.blockBytes(job.bits);
    model.reset();
    model.drive({ feed_i: FEEDS.indexOf(job.feed), ready_i: 1, valid_i: 1, ...this.transfers.at(0) });
    this.recording = new Recording(model, (cycle, limit) => this.serve(cycle, limit), 'last_o');
  }

  get cycles(): number {
    return this.recording.cycles;
  }

  /** The share of the message that has been sent. */
  get progress(): number {
    return this.passed.length / this.transfers.count;
  }

  /** As it left on the bus. */
  get digest(): string {
    const { bits, feed } = this.job;
    if (feed === 'blocks') return bytesToHex(bytesOf(this.signals(this.cycles)('digest_o'), bits / 8));
    const first = this.cycles + 1 - bits / 32;
    return indices(bits / 32)
      .map((word) => bytesToHex(bytesOf(this.signals(first + word)('word_o'), 4)))
      .join('');
  }

  /** In how many bits the two digests differ. */
  differenceFrom(other: HashRun): number {
    return onesIn(BigInt(`0x${this.digest}`) ^ BigInt(`0x${other.digest}`));
  }

  /** Runs on for at most `limit` cycles, and tells whether that was the end. */
  record(limit: number): boolean {
    if (this.cycles > (this.passed.at(-1) ?? 0) + MOST_WAIT)
      throw new Error(`${this.job.hash.id} never finished`);
    return this.recording.record(limit);
  }

  /** How many words or blocks have passed before this cycle. */
  sentBefore(cycle: number): number {
    return bisectLeft(this.passed, cycle);
  }

  /** The cycle in which this byte passed. */
  cycleOfByte(byte: number): number {
    const { hash, bits, feed } = this.job;
    return this.passed[Math.floor(byte / (feed === 'blocks' ? hash.blockBytes(bits) : 4))] ?? 0;
  }

  signals(cycle: number): Signals {
    return this.recording.signals(cycle);
  }

  /** The views take the size of a value from the modulus, which here is that of a word. */
  moment(cycle: number, show: Moment['show'] = String): Moment {
    return this.recording.moment({ bits: 32, p: 1n << 32n, x: 0n, y: 0n }, cycle, show);
  }

  private serve(cycle: number, limit: number): number {
    const { model, passed, transfers } = this;
    const sent = cycle > (passed.at(-1) ?? -1) ? passed.length : this.sentBefore(cycle);
    if (sent === transfers.count) return model.clock(limit, 'last_o');
    if (sent + 1 < transfers.alike.length) {
      const streamed = model.stream('word_i', 'ready_o', transfers.alike.subarray(sent + 1), limit);
      streamed.passed.forEach((offset, index) => (passed[sent + index] = cycle + offset));
      return streamed.cycles;
    }
    if (model.readSmall('ready_o') === 0) return model.clock(limit, 'ready_o');
    passed[sent] = cycle;
    model.clock();
    model.drive(sent + 1 < transfers.count ? transfers.at(sent + 1) : { valid_i: 0 });
    return 1;
  }
}

const SLICE = { cycles: 200, milliseconds: 25 };

/** A long message takes seconds, so this gives way every so often, and `onProgress` may throw to stop it. */
export async function runHash(
  job: HashJob,
  models: ModelStore,
  onProgress?: (share: number) => void,
): Promise<HashRun> {
  const run = new HashRun(await models.openFile(hashModelFile(job)), job);
  for (let due = performance.now() + SLICE.milliseconds; !run.record(SLICE.cycles);) {
    if (performance.now() < due) continue;
    await new Promise((resume) => setTimeout(resume));
    onProgress?.(run.progress);
    due = performance.now() + SLICE.milliseconds;
  }
  return run;
}

/** The second run of a job that flips a bit of its message. */
export async function runFlipped(
  job: HashJob & { readonly flip?: number },
  models: ModelStore,
  onProgress?: (share: number) => void,
): Promise<HashRun | undefined> {
  if (job.flip === undefined) return undefined;
  return runHash({ ...job, message: flipped(job.message, job.flip) }, models, onProgress);
}
