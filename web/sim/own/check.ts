// Judges a user's design by simulation, in stages, and stops at the first failure.
import { indices } from '../../math/lists';
import { seededSampler } from '../../math/sample';
import { allOperations, edgeOperations, fullLength, lengthsOf, randomOperation } from './cases';
import type { Connection, Operation } from './connection';
import { Driver, type Trial } from './driver';
import { type Failure, failureOf, fails, isRight, shrink } from './failure';
import { MOST_GUESSED_GAP } from './guess';
import type { OpenDesign } from './open';

export const STAGES = ['small', 'edges', 'full', 'chained', 'powerUp'] as const;
export type Stage = (typeof STAGES)[number];

export interface Report {
  /** How many operations each finished stage ran. */
  readonly counts: Readonly<Partial<Record<Stage, number>>>;
  /** Every operation was tried on each modulus up to this. */
  readonly exhaustedTo?: bigint;
  /** Absent if done never came. */
  readonly latency?: { readonly min: number; readonly max: number };
  /** The idle cycles between operations. It is more than was guessed, where some operands needed that. */
  readonly gap: number;
  readonly failedIn?: Stage;
  readonly failure?: Failure;
  /** The greatest length of modulus that passed, in bits. Absent if none did. */
  readonly widest?: number;
}

/** Each stage's share, in the units of `workPerCycle`. Together they are about five seconds. */
const STAGE_WORK = 8e6;
const LARGEST_EXHAUSTED = 31n;
/** Moduli of four bits are worth several shares: they have the first products that are multiples of an odd p. */
const SURELY_EXHAUSTED = 15n;
const MOST_RANDOM = 1000;
const CHAIN_LENGTH = 8;
const CHAINS = 40;
const POWER_UPS = 200;

class Checker {
  driver: Driver;
  latency: Report['latency'];
  exhaustedTo: bigint | undefined;
  count = 0;
  private readonly sample = seededSampler(1);
  private started = 0;

  constructor(private readonly design: OpenDesign) {
    this.driver = new Driver(design.netlist, design.connection);
  }

  /** The first trial that fails. */
  run(stage: Stage): Trial | undefined {
    this.count = 0;
    this.started = this.driver.work;
    return this[stage]();
  }

  /** Tries lengths from the longest down, for one on which all goes well. */
  widest(failed: Trial): number | undefined {
    const failedLength = failed.p.toString(2).length;
    this.started = this.driver.work;
    return lengthsOf(this.connection)
      .reverse()
      .find((length) => {
        if (length === failedLength || !this.hasWork(4)) return false;
        const operations = [
          ...edgeOperations(this.connection, length, this.sample),
          ...this.random(length, 24),
        ];
        return operations.every((operation) => this.hasWork(4) && this.passes(operation));
      });
  }

  private get connection(): Connection {
    return this.driver.connection;
  }

  private hasWork(shares = 1): boolean {
    return this.driver.work - this.started < shares * STAGE_WORK;
  }

  private random(length: number, count: number): Operation[] {
    return indices(count).map(() => randomOperation(this.connection, length, this.sample));
  }

  /** From the state that the design is in. */
  private goesOn(trial: Trial): boolean {
    const outcome = this.driver.operate(trial);
    const { cycles, result } = outcome;
    const { min = cycles, max = cycles } = this.latency ?? {};
    if (result !== undefined) this.latency = { min: Math.min(min, cycles), max: Math.max(max, cycles) };
    this.count++;
    return isRight(this.driver, trial, outcome);
  }

  private passes(trial: Trial): boolean {
    this.driver.reset(trial.powerUp);
    return this.goesOn(trial);
  }

  private firstFailing(trials: readonly Trial[], shares = 1): Trial | undefined {
    return trials.find((trial) => this.hasWork(shares) && !this.passes(trial));
  }

  private small(): Trial | undefined {
    for (let p = 2n; p <= LARGEST_EXHAUSTED && this.hasWork(p <= SURELY_EXHAUSTED ? 6 : 1); p++) {
      const before = this.count;
      for (const operation of allOperations(this.connection, p))
        if (!this.passes(operation)) return operation;
      if (this.count > before) this.exhaustedTo = p;
    }
    return undefined;
  }

  private edges(): Trial | undefined {
    const lengths = lengthsOf(this.connection).slice(0, -1);
    for (const [index, length] of lengths.entries()) {
      // Each length has its part of the work, so that the longest are reached.
      const failed = this.firstFailing(
        edgeOperations(this.connection, length, this.sample),
        (2 * (index + 1)) / lengths.length,
      );
      if (failed) return failed;
    }
    return undefined;
  }

  private full(): Trial | undefined {
    const length = fullLength(this.connection);
    return (
      this.firstFailing(edgeOperations(this.connection, length, this.sample)) ??
      this.firstFailing(this.random(length, MOST_RANDOM), 2)
    );
  }

  private chained(): Trial | undefined {
    const length = fullLength(this.connection);
    const edges = edgeOperations(this.connection, length, this.sample);
    for (let chain = 0; chain < CHAINS && this.hasWork(); chain++) {
      // Edge cases take the shortest and the longest ways through a design.
      const operations = this.random(length, CHAIN_LENGTH).map((operation, index) =>
        index % 3 === 2 ? (edges[Number(this.sample(BigInt(edges.length + 1)))] ?? operation) : operation,
      );
      this.driver.reset();
      for (const [index, operation] of operations.entries()) {
        if (!this.goesOn(operation))
          return this.withLongerGap({ ...operation, after: operations.slice(0, index) });
        this.driver.rest();
      }
    }
    return undefined;
  }

  /** A design is not wrong for needing more idle cycles than were guessed. */
  private withLongerGap(failed: Trial): Trial | undefined {
    const { netlist, own } = this.design;
    const gaps =
      own.choices.gap === undefined ? indices(MOST_GUESSED_GAP + 1).slice(this.connection.gap + 1) : [];
    const drivers = gaps.map((gap) => new Driver(netlist, { ...this.connection, gap }));
    const patient = drivers.find((driver) => !fails(driver, failed));
    if (patient === undefined) return failed;
    this.driver = patient;
    return this.run('chained');
  }

  private powerUp(): Trial | undefined {
    const operations = this.random(fullLength(this.connection), POWER_UPS);
    return this.firstFailing(operations.map((operation, index) => ({ ...operation, powerUp: index + 1 })));
  }
}

/** `onStage` is given the report so far, after each stage that passes. */
export function checkDesign(design: OpenDesign, onStage?: (report: Report) => void): Report {
  const checker = new Checker(design);
  const counts: Partial<Record<Stage, number>> = {};
  const report = (): Report => {
    const { exhaustedTo, latency, driver } = checker;
    return { counts: { ...counts }, exhaustedTo, latency, gap: driver.connection.gap };
  };
  for (const stage of STAGES) {
    const failed = checker.run(stage);
    counts[stage] = checker.count;
    if (failed === undefined) {
      onStage?.(report());
      continue;
    }
    const { driver } = checker;
    const trial = stage === 'small' ? failed : shrink(driver, failed, STAGE_WORK);
    const isAlone = trial.powerUp === undefined && !trial.after?.length;
    const widest = isAlone ? checker.widest(trial) : design.connection.bits;
    return { ...report(), failedIn: stage, widest, failure: failureOf(design, driver, trial, widest) };
  }
  return { ...report(), widest: design.connection.bits };
}
