// A failed trial, made as small as it will go, and what its symptoms suggest.
import { countText } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { indices } from '../../math/lists';
import type { Finding } from '../../math/refusal';
import { placesOfDrivers } from '../../netlist/source';
import { isLegal, judge, portWith } from './connection';
import type { Driver, Outcome, Trial } from './driver';
import type { OpenDesign } from './open';

export interface Failure extends Finding {
  readonly trial: Trial;
  /** The width parameter's value, where that is not the one under check. */
  readonly width?: number;
  /** Absent where done did not come. */
  readonly got?: bigint;
  readonly want: bigint;
  /** Where it can be seen. Absent where only the prover found the power-up state. */
  readonly cycle?: number;
}

export function isRight({ connection }: Driver, trial: Trial, { result }: Outcome): boolean {
  return result !== undefined && judge(connection, trial, result).agrees;
}

export function fails(driver: Driver, trial: Trial): boolean {
  return !isRight(driver, trial, driver.run(trial));
}

/** Drops what went before, and then clears bits from the top down, for as long as it still fails and the work lasts. */
export function shrink(driver: Driver, failed: Trial, mostWork: number): Trial {
  const end = driver.work + mostWork;
  const { p, x, y, after = [] } = failed;
  const shorter = [
    { p, x, y },
    ...indices(after.length).map((kept) => ({ ...failed, after: after.slice(-1 - kept) })),
  ];
  let trial: Trial = shorter.find((candidate) => fails(driver, candidate)) ?? failed;
  const tryWith = (key: 'p' | 'x' | 'y', value: bigint): boolean => {
    const smaller = { ...trial, [key]: value };
    const isKept =
      driver.work < end &&
      value < trial[key] &&
      isLegal(driver.connection, smaller) &&
      fails(driver, smaller);
    if (isKept) trial = smaller;
    return isKept;
  };
  for (const key of ['y', 'x', 'p'] as const) {
    if (indices(8).some((value) => tryWith(key, BigInt(value)))) continue;
    for (let bit = bitLength(trial[key]) - 1; bit >= 0; bit--)
      tryWith(key, trial[key] & ~(1n << BigInt(bit)));
  }
  return trial;
}

/** The register whose random contents alone make the trial fail. */
function unsetRegister(driver: Driver, trial: Trial): string | undefined {
  const { simulator, netlist } = driver;
  driver.reset();
  const clean = simulator.save();
  driver.reset(trial.powerUp);
  const random = simulator.save();
  const culprit = netlist.registers.find(({ output }) => {
    if (random[output] === clean[output]) return false;
    simulator.restore(clean.with(output, random[output] ?? 0n));
    return !isRight(driver, trial, driver.operate(trial));
  });
  const holders = netlist.signals.filter(
    ({ bus, isRegister }) => isRegister && bus.slices.some(({ net }) => net === culprit?.output),
  );
  return (holders.find(({ name }) => !netlist.ports.some((port) => port.name === name)) ?? holders[0])?.name;
}

export function lateness({ cycles, isStuck }: Outcome, done: string): string {
  return isStuck
    ? `${done} never comes: by cycle ${countText(cycles)} the design is in a state that it has been in before.`
    : `${done} did not come within the limit of ${countText(cycles)} cycles.`;
}

/** `widest` is the greatest length of modulus that passed. */
export function failureOf({ own, netlist }: OpenDesign, driver: Driver, trial: Trial, widest = 0): Failure {
  const { connection } = driver;
  const { p, after, powerUp } = trial;
  const outcome = driver.run(trial);
  const { result: got, cycles: cycle } = outcome;
  const want = judge(connection, trial, 0n).expected;
  const [done = 'done', result = 'result'] = [portWith(connection, 'done'), portWith(connection, 'result')];
  const about = (message: string, signal?: string): Failure => ({
    trial,
    got,
    want,
    cycle,
    message,
    ...(signal !== undefined && { place: placesOfDrivers(own.verilog, netlist.top, signal).at(-1) }),
  });
  const symptom = got === undefined ? `${lateness(outcome, done)} ` : '';

  if (powerUp !== undefined) {
    const register = unsetRegister(driver, trial);
    const cause = `${register ?? 'A register'} is used before the reset or the start has given it a value.`;
    return about(
      `${symptom}It fails only when the registers power up with random contents. ${cause}`,
      register,
    );
  }
  if (after?.length) {
    const cause =
      'Something is left over from the operation before: each start must set every register that it uses.';
    return about(
      `${symptom}It is right straight after a reset, but not back to back. ${cause}`,
      got === undefined ? done : undefined,
    );
  }
  if (got === undefined) return about(symptom.trim(), done);
  driver.rest(1);
  if (want !== 0n && judge(connection, trial, driver.readResult()).agrees)
    return about(`${done} comes a cycle early: ${result} is right in the cycle after it.`, done);
  if (connection.operator !== 'multiply-polynomials' && (got - want) % p === 0n) {
    const cause = got === p ? 'Subtract p when the value equals p, too.' : 'A subtraction of p is missing.';
    return about(`The result is right modulo p, but not below ${connection.lazy ? '2p' : 'p'}. ${cause}`);
  }
  if (widest >= 3 && widest < bitLength(p))
    return about('Shorter moduli pass, so a sum may be overflowing, or the loop may stop a step short.');
  if (widest === connection.bits && bitLength(p) < widest)
    return about('Moduli of the full length pass. If it is meant for no others, say so under Connect.');
  return about('The result is wrong. Step the trace, and find the first value that you did not expect.');
}
