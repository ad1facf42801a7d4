import type { CompiledProgram } from '../../compiler/types';
import type { Noise } from '../../config/power';
import { Refusal } from '../../math/refusal';
import type { Job } from '../core/job';
import type { Visit } from '../core/types';
import { openModel, startJob } from '../core/workload';
import type { ModelStore } from '../models';
import { Binner, type Envelope } from './envelope';
import { MOST_CAPTURED_CYCLES, TIMED_KEYS } from './limits';
import { scramble, withNoise } from './noise';
import { Probe } from './probe';
import { type Reading, readTrace } from './reader';
import { jobWithKey, keyBitsOf, seededKey, type Target } from './target';

/** One run with a hidden key. */
export interface Capture {
  readonly program: CompiledProgram;
  readonly isTopFirst: boolean;
  readonly trace: Float32Array;
  readonly reading: Reading;
  /** The answer. */
  readonly key: bigint;
  readonly visits: readonly Visit[];
}

const PIECE = 1024;
const SLICE_MS = 100;

/** Returns a function that now and then reports, and lets newer requests in. */
function pacer(): (report: () => void) => Promise<void> {
  let due = performance.now() + SLICE_MS;
  return async (report) => {
    if (performance.now() < due) return;
    report();
    await new Promise((resume) => setTimeout(resume));
    due = performance.now() + SLICE_MS;
  };
}

/** What a worker offers the views of power. It has models of its own, so that ordinary runs count nothing. */
export class PowerService {
  private probe: Probe | undefined;
  private latestRequest = 0;

  constructor(private readonly models: ModelStore) {}

  async open(target: Target): Promise<void> {
    this.probe = await this.probeOf(jobWithKey(target));
  }

  /** A stretch of the open run. Resolves to `undefined` if a later request overtook it. */
  async envelope(
    [from, to]: readonly [number, number],
    noise: Noise,
    onProgress?: (sofar: Envelope) => void,
  ): Promise<Envelope | undefined> {
    const { probe } = this;
    if (!probe) throw new Error('No run is open');
    const request = ++this.latestRequest;
    const [binner, pace] = [new Binner(from, to), pacer()];
    for (let at = from; at < to; at += PIECE) {
      binner.take(withNoise(probe.count(at, Math.min(at + PIECE, to)), at, noise));
      await pace(() => onProgress?.(binner.envelope));
      if (request !== this.latestRequest) return undefined;
    }
    return binner.envelope;
  }

  /** Runs the key that the noise's seed stands for, and runs the reference reader on its trace. */
  async capture(target: Target, noise: Noise): Promise<Capture> {
    const key = seededKey(keyBitsOf(target), noise.seed);
    const job = jobWithKey(target, key);
    const execution = await startJob(job, this.models);
    while (!execution.ending && execution.cycles <= MOST_CAPTURED_CYCLES) execution.runBlock();
    if (execution.cycles > MOST_CAPTURED_CYCLES) {
      const most = MOST_CAPTURED_CYCLES.toLocaleString('en-GB');
      throw new Refusal('secret', `The exercise takes runs of up to ${most} cycles. Choose a smaller field.`);
    }
    if (execution.ending?.kind === 'refused') throw new Refusal('secret', execution.ending.message);
    const { program, scalar } = job;
    const trace = withNoise((await this.probeOf(job)).count(0, execution.cycles), 0, noise);
    const isTopFirst = scalar.firstBit > scalar.lastBit;
    return { program, isTopFirst, trace, reading: readTrace(trace, program), key, visits: execution.visits };
  }

  /** The cycles that each of many keys of one length takes, leaving out those that the program refuses. */
  async time(target: Target, onProgress?: (sofar: number[]) => void): Promise<number[]> {
    const [bits, pace] = [keyBitsOf(target), pacer()];
    const counts: number[] = [];
    for (let index = 0; index < TIMED_KEYS; index++) {
      const execution = await startJob(jobWithKey(target, seededKey(bits, scramble(index, -3))), this.models);
      while (!execution.ending) execution.runBlock();
      if (execution.ending.kind !== 'refused') counts.push(execution.cycles);
      await pace(() => onProgress?.(counts));
    }
    return counts;
  }

  private async probeOf(job: Job): Promise<Probe> {
    return new Probe(await openModel(job, this.models), job);
  }
}
