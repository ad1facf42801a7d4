import { checkPrimeSync, createHash } from 'node:crypto';
import { SynthesisError } from '../job';
import { RECIPE } from './recipe';
import { LANES, type Activity, type GateSimulator } from './simulator';

/** What a multiplier promises: x·y / 2^rBits mod p, after `latency` edges. */
export interface Contract {
  readonly bits: number;
  readonly latency: number;
  readonly rBits: number;
}

export const MEASURED_PRODUCTS = RECIPE.rounds * LANES;

/** The same label always gives the same number, so every design multiplies the same operands. */
function randomBits(bits: number, label: string): bigint {
  const hash = createHash('shake256', { outputLength: Math.ceil(bits / 8) });
  return BigInt.asUintN(bits, BigInt(`0x${hash.update(`${RECIPE.seed} ${label}`).digest('hex')}`));
}

function randomPrime(bits: number, lane: number): bigint {
  for (let attempt = 0; ; attempt++) {
    const candidate = randomBits(bits, `p ${lane} ${attempt}`) | (1n << BigInt(bits - 1)) | 1n;
    if (checkPrimeSync(candidate)) return candidate;
  }
}

/**
 * Runs products back to back, each lane under its own prime, and checks every result and its timing.
 * Returns the activity of `MEASURED_PRODUCTS` of them: the first round only fills the registers.
 */
export function exerciseMultiplier(simulator: GateSimulator, { bits, latency, rBits }: Contract): Activity {
  const primes = Array.from({ length: LANES }, (_, lane) => randomPrime(bits, lane));
  const modulus = (lane: number): bigint => primes[lane] ?? 1n;
  const operand = (name: string, round: number, lane: number): bigint =>
    randomBits(bits + 64, `${name} ${round} ${lane}`) % modulus(lane);

  const start = (round: number): void => {
    simulator.drive('start_i', () => 1n);
    simulator.drive('x_i', (lane) => operand('x', round, lane));
    simulator.drive('y_i', (lane) => operand('y', round, lane));
  };
  const checkDone = (edge: number): void => {
    if (primes.every((_, lane) => simulator.read('done_o', lane) === BigInt(edge === latency))) return;
    throw new SynthesisError(
      `The netlist's done_o is wrong after edge ${edge}, for a latency of ${latency}.`,
    );
  };
  const checkProduct = (round: number, lane: number): void => {
    const [x, y, p] = [operand('x', round, lane), operand('y', round, lane), modulus(lane)];
    const result = simulator.read('result_o', lane);
    if (result < p && (result << BigInt(rBits)) % p === (x * y) % p) return;
    throw new SynthesisError(`The netlist gives the wrong product, ${result}, for x=${x}, y=${y}, p=${p}.`);
  };

  // Inputs start low, so the first edge resets.
  simulator.drive('rst_ni', () => 1n);
  simulator.drive('p_i', modulus);
  start(0);
  simulator.tick();
  for (let round = 0; round <= RECIPE.rounds; round++) {
    simulator.drive('start_i', () => 0n);
    for (let edge = 1; edge <= latency; edge++) {
      if (edge === latency) start(round + 1);
      simulator.tick();
      checkDone(edge);
    }
    primes.forEach((_, lane) => checkProduct(round, lane));
    if (round === 0) simulator.takeActivity();
  }
  return simulator.takeActivity();
}
