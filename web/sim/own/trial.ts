// From the page's settings to one recorded operation.
import { LRUCache } from 'lru-cache';
import { exampleOperand } from '../../config/multiplier';
import { formatNumber } from '../../config/numbers';
import { ownDesignFields } from '../../config/ownDesign';
import type { OwnUnit } from '../../config/ownUnit';
import { bitLength, gcd, isPrime } from '../../math/field';
import { isIrreducible } from '../../math/polynomial';
import { Refusal } from '../../math/refusal';
import type { Snapshot } from '../../netlist/simulator';
import type { Yosys } from '../../netlist/yosys';
import { type Connection, isLegal, modulusFault, operandLimit } from './connection';
import { Driver, type Outcome, type Trial } from './driver';
import { type OpenDesign, openDesign } from './open';

const EXAMPLE_BITS = 8;
const MOST_SNAPSHOTS = 256;

/** The greatest prime that is small enough to check by hand and that the design takes, or the least irreducible polynomial. */
function exampleModulus({ bits, moduli, operator }: Connection): bigint {
  if (operator === 'multiply-polynomials') {
    let poly = (1n << BigInt(bits)) + 1n;
    // Any polynomial will do for a long field, where the search is slow.
    while (bits <= 4 * EXAMPLE_BITS && !isIrreducible(poly)) poly += 2n;
    return poly;
  }
  let p = (1n << BigInt(moduli === 'full' ? bits : Math.min(bits, EXAMPLE_BITS))) - 1n;
  while (!isPrime(p)) p -= 2n;
  return p;
}

/** Throws a Refusal that names the operand which the design does not take. */
export function trialOf(unit: OwnUnit, connection: Connection): Trial {
  const { p = exampleModulus(connection), after, powerUp } = unit;
  const fault = modulusFault(connection, p);
  if (fault !== undefined) {
    const fix = modulusFault(connection, p + 1n) === undefined ? p + 1n : exampleModulus(connection);
    throw new Refusal('p', fault, formatNumber(fix));
  }
  const limit = operandLimit(connection, p);
  const divisor = { divide: 'y', invert: 'x' }[connection.operator as string];
  const operand = (key: 'x' | 'y'): bigint => {
    const given = unit[key];
    let usable = given === undefined ? exampleOperand(key, connection.lazy ? p : limit) : given % limit;
    while (key === divisor && gcd(usable, p) !== 1n) usable++;
    if (given === undefined || given === usable) return usable;
    const message =
      given >= limit ? `${key} must be below ${formatNumber(limit)}.` : `${key} has no inverse modulo p.`;
    throw new Refusal(key, message, formatNumber(usable));
  };
  if (after?.some((earlier) => !isLegal(connection, earlier)))
    throw new Refusal(
      'after',
      'The design does not take the earlier operations that this link gives. Clear them.',
    );
  return { p, x: operand('x'), y: operand('y'), after, powerUp };
}

/** One operation, in a form from which any cycle can soon be reached. It is plain data, so it can leave a worker. */
export interface Recording {
  readonly design: OpenDesign;
  /** The same for as long as the design is. */
  readonly designKey: string;
  /** What its width parameter was set to, if it was. */
  readonly width?: number;
  readonly trial: Trial;
  readonly outcome: Outcome;
  /** Of cycle 0, and then of every `interval` cycles from cycle 1. */
  readonly snapshots: readonly Snapshot[];
  readonly interval: number;
}

const opened = new LRUCache<string, OpenDesign>({ max: 4 });

async function openOnce(
  { own }: OwnUnit,
  yosys: Yosys,
  width: number | undefined,
): Promise<[string, OpenDesign]> {
  const key = JSON.stringify([ownDesignFields(own), width]);
  const design = opened.get(key) ?? (await openDesign(own, yosys, width));
  opened.set(key, design);
  return [key, design];
}

/** Where no length is given, the width parameter grows to hold p. */
export async function recordUnit(unit: OwnUnit, yosys: Yosys): Promise<Recording> {
  let width = unit.bits;
  let [designKey, design] = await openOnce(unit, yosys, width);
  const needed = bitLength(unit.p ?? 0n) - Number(design.connection.operator === 'multiply-polynomials');
  if (design.widthParameter !== undefined && needed > design.connection.bits) {
    if (unit.bits !== undefined)
      throw new Refusal('bits', `n must be at least ${needed}, the length of p.`, String(needed));
    [designKey, design] = await openOnce(unit, yosys, (width = needed));
  }
  const trial = trialOf(unit, design.connection);
  const driver = new Driver(design.netlist, design.connection);
  const { simulator } = driver;
  driver.prepare(trial);
  const before = simulator.save();
  const outcome = driver.operate(trial);

  simulator.restore(before);
  driver.begin(trial);
  const snapshots = [simulator.save()];
  driver.firstCycle();
  const interval = Math.ceil(outcome.cycles / MOST_SNAPSHOTS) + 15;
  for (let cycle = 1; cycle <= outcome.cycles; cycle += simulator.clock(interval))
    snapshots.push(simulator.save());
  return { design, designKey, width, trial, outcome, snapshots, interval };
}
