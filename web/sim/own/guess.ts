// Finds how a design is meant to be driven, by trying each likely way on a few products. The design may be wrong, so the
// best fit wins even where none is perfect.
import type { Operator } from '../../catalog/design';
import { type Choices, MOST_CYCLES, type Role } from '../../config/ownDesign';
import { MAX_FIELD_BITS, MIN_FIELD_BITS } from '../../config/numbers';
import { bitLength, gcd } from '../../math/field';
import { indices, itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { seededSampler } from '../../math/sample';
import { Simulator, workPerCycle } from '../../netlist/simulator';
import type { Netlist, Port } from '../../netlist/types';
import { type Connection, judge, type Operation, portWith } from './connection';
import { Driver, type Outcome } from './driver';
import { mayMeanBusy, type Roles, wiringsOf } from './wirings';

/** In the units of `workPerCycle`: each is a few seconds. */
const MOST_GUESSING_WORK = 2e7;
const MOST_OPERATION_WORK = 3e7;
const USUAL_CYCLE_LIMIT = 100_000;
export const MOST_GUESSED_GAP = 4;
/** A fit needs products that agree in this many bits in all, or it may be chance. */
const LEAST_EVIDENCE = 22;
const MOST_EVIDENCE_EACH = 16;

function portOf({ ports }: Netlist, roles: Roles, role: Role): Port {
  return itemAt(
    ports.filter(({ name }) => roles.get(name) === role),
    0,
  );
}

/** The narrowest of the operands' ports. */
export function portBitsOf(netlist: Netlist, roles: Roles): number {
  return Math.min(...(['p', 'x', 'y'] as const).map((role) => portOf(netlist, roles, role).bus.bits));
}

/** Ports of 257 bits, or of N + 1, are for operands of 256 or N. */
function lengthOf(portBits: number, width: number | undefined): number {
  if (width !== undefined && portBits >= width && portBits <= width + 3)
    return portBits % 8 === 0 && width % 2 === 1 ? portBits : width;
  const isOver = (spare: number, unit: number): boolean => portBits > unit && portBits % unit === spare;
  if (isOver(1, 32) || portBits === 9 || portBits === 17) return portBits - 1;
  return isOver(2, 32) ? portBits - 2 : portBits;
}

/** Operands with inverses, on odd moduli of several lengths: a faulty design often works for some. */
function probesOf({ bits, operator, moduli }: Connection, parity = 1n): Operation[] {
  const sample = seededSampler(bits);
  const isBinary = operator === 'multiply-polynomials';
  const lengths =
    isBinary || moduli === 'full' || bits < 6 ? [bits] : [bits - 2, bits, Math.min(bits - 1, 12)];
  return indices(bits > 32 ? 6 : 12).map((index) => {
    const top = 1n << BigInt(itemAt(lengths, index % lengths.length) - (isBinary ? 0 : 1));
    const p = ((top + sample(top)) & ~1n) | parity;
    const operand = (): bigint => {
      let value = 1n + sample((isBinary ? top : p) - 1n);
      while (!isBinary && gcd(value, p) !== 1n) value++;
      return value;
    };
    return { p, x: operand(), y: operand() };
  });
}

interface Fit {
  readonly connection: Connection;
  /** In bits. */
  readonly evidence: number;
  /** The share of the probes that agree, and that finished. */
  readonly agreeing: number;
  readonly finished: number;
}

/** The operator and the R for which most results are congruent to the right ones. */
function fitArithmetic(
  base: Connection,
  choices: Choices,
  probes: readonly Operation[],
  outcomes: readonly Outcome[],
): Fit {
  const { bits, resultBits } = base;
  const finished = outcomes.filter(({ result }) => result !== undefined).length / probes.length;
  const isBinary = base.operator === 'multiply-polynomials';
  const operators: Operator[] =
    choices.operator || isBinary ? [base.operator] : ['multiply', 'divide', 'invert'];
  const exponents =
    choices.rBits || isBinary ? [base.rBits] : [...new Set([0, bits, ...indices(2 * bits + 65)])];
  const widths = choices.resultBits || resultBits <= bits ? [resultBits] : [resultBits, bits];
  let best: Fit = { connection: base, evidence: 0, agreeing: 0, finished };
  for (const operator of operators) {
    const plain = probes.map((probe) => judge({ ...base, operator, rBits: 0 }, probe, 0n).ordinary);
    for (const width of widths) {
      for (const rBits of operator === 'divide' ? exponents.slice(0, 1) : exponents) {
        const agreeing = probes.filter(({ p }, index) => {
          const raw = outcomes[index]?.result;
          if (raw === undefined) return false;
          const [result, wanted] = [BigInt.asUintN(width, raw), itemAt(plain, index)];
          if (isBinary) return result === wanted;
          const difference =
            operator === 'invert'
              ? result - (wanted << BigInt(2 * rBits))
              : (result << BigInt(rBits)) - wanted;
          return difference % p === 0n;
        });
        const evidence = agreeing.reduce((sum, { p }) => sum + Math.min(bitLength(p), MOST_EVIDENCE_EACH), 0);
        if (evidence < LEAST_EVIDENCE || evidence <= best.evidence) continue;
        const connection = { ...base, operator, rBits, resultBits: width };
        best = { connection, evidence, agreeing: agreeing.length / probes.length, finished };
        if (best.agreeing === 1) return best;
      }
    }
  }
  return best;
}

/** Each wiring with each style of start, and what is assumed of its arithmetic until a fit says otherwise. */
function candidatesOf(netlist: Netlist, choices: Choices, width: number | undefined): Connection[] {
  const cycleLimit = Math.min(
    choices.cycleLimit ?? USUAL_CYCLE_LIMIT,
    Math.ceil(MOST_OPERATION_WORK / workPerCycle(netlist)),
    MOST_CYCLES,
  );
  const wirings = wiringsOf(netlist, choices.roles);
  const candidates = wirings.flatMap((roles) => {
    const bitsOf = (role: Role): number => portOf(netlist, roles, role).bus.bits;
    const portBits = portBitsOf(netlist, roles);
    const bits = choices.spareBits === undefined ? lengthOf(portBits, width) : portBits - choices.spareBits;
    if (bits < MIN_FIELD_BITS || bits > MAX_FIELD_BITS) {
      if (roles !== wirings[0]) return [];
      const message = `The operands have ${bits} bits, and they must have from ${MIN_FIELD_BITS} to ${MAX_FIELD_BITS}. Change their width.`;
      throw choices.spareBits ? new Refusal('spareBits', message, '0') : new Refusal('verilog', message);
    }
    const lazy = choices.below === '2p';
    const usualR = /mont|mmm/i.test(netlist.top) ? bits : 0;
    const rBits = choices.rBits
      ? Math.max(0, choices.rBits.offset + (choices.rBits.followsLength ? bits : 0))
      : usualR;
    const hasStart = portWith({ roles }, 'start') !== undefined;
    const startStyles = hasStart
      ? choices.startStyle
        ? [choices.startStyle]
        : (['pulse', 'held'] as const)
      : (['pulse'] as const);
    const usualDone = hasStart ? 'stays' : 'pulse';
    const doneStyles = choices.doneStyle
      ? [choices.doneStyle]
      : mayMeanBusy(portOf(netlist, roles, 'done'))
        ? (['busy', usualDone] as const)
        : ([usualDone] as const);
    const operators: Operator[] = [choices.operator ?? 'multiply'];
    if (!choices.operator && bitsOf('p') === bitsOf('x') + 1) operators.push('multiply-polynomials');
    const resultBits = Math.min(
      bitsOf('result'),
      choices.resultBits === 'low' ? bits + Number(lazy) : Infinity,
    );
    const common = {
      roles,
      bits,
      lazy,
      resultBits,
      cycleLimit,
      gap: choices.gap ?? 1,
      moduli: choices.moduli ?? 'any',
    };
    return operators.flatMap((operator) =>
      startStyles.flatMap((startStyle) =>
        doneStyles.map((doneStyle) => ({
          ...common,
          operator,
          startStyle,
          doneStyle,
          rBits: operator === 'multiply-polynomials' ? 0 : rBits,
        })),
      ),
    );
  });
  return candidates;
}

function bestFit(
  netlist: Netlist,
  simulator: Simulator,
  candidates: readonly Connection[],
  choices: Choices,
): Fit {
  let best: Fit = { connection: itemAt(candidates, 0), evidence: 0, agreeing: 0, finished: 0 };
  let work = 0;
  // A short wait first, so that a wrong way that never finishes cannot use up the work.
  for (const isPatient of [false, true]) {
    for (const candidate of candidates) {
      const driver = new Driver(netlist, candidate, simulator);
      const limit = Math.min(candidate.cycleLimit, isPatient ? Infinity : 16 * candidate.bits + 200);
      const probes = probesOf(candidate);
      const outcomes: Outcome[] = [];
      for (const probe of probes) {
        driver.reset();
        outcomes.push(driver.operate(probe, limit));
        const isHopeless = outcomes.length >= 3 && outcomes.every(({ result }) => result === undefined);
        if (isHopeless || (outcomes.length >= 3 && work + driver.work > MOST_GUESSING_WORK)) break;
        if (outcomes.at(-1)?.result === undefined && driver.work > MOST_GUESSING_WORK) break;
      }
      const fit = fitArithmetic(candidate, choices, probes, outcomes);
      if (fit.evidence > best.evidence || (best.evidence === 0 && fit.finished > best.finished)) best = fit;
      work += driver.work;
      if (best.agreeing >= 0.75 || work > MOST_GUESSING_WORK) return best;
    }
    if (best.evidence > 0) return best;
  }
  return best;
}

/**
 * A design that is a step short fits an R that no one would choose: 2, or half of the R that was meant. That shows
 * the wiring to be right, but must not excuse the fault. Only a bipartite multiplier has a smaller R, of half the length.
 */
function meantRBits({ connection: { bits, rBits, operator }, agreeing }: Fit): number {
  const isBipartite = agreeing === 1 && Math.abs(2 * rBits - bits) <= 1;
  if (rBits >= bits || isBipartite || operator !== 'multiply') return rBits;
  return 2 * rBits > bits ? bits : 0;
}

/** Tells the three kinds of done apart by what it does while the design waits. */
function doneStyleOf(driver: Driver, probe: Operation): Connection['doneStyle'] {
  const { doneStyle } = driver.connection;
  if (doneStyle !== 'stays') return doneStyle;
  const isDone = (): boolean => driver.isDone;
  driver.reset();
  if (isDone()) return 'idle';
  const { cycles, result } = driver.operate(probe);
  if (result === undefined) return 'pulse';
  driver.rest(MOST_GUESSED_GAP + 1);
  // With a latency of one cycle, a done that stays has no cycle in which to fall.
  return isDone() && cycles > 1 ? 'stays' : 'pulse';
}

/** Whatever `choices` leaves open is guessed. `width` is the value of the width parameter. */
export function guessConnection(netlist: Netlist, choices: Choices, width?: number): Connection {
  const candidates = candidatesOf(netlist, choices, width);
  const simulator = new Simulator(netlist, portWith(itemAt(candidates, 0), 'clock') ?? '');
  const fit = bestFit(netlist, simulator, candidates, choices);
  // With no parameter to say so, R = 2^24 on ports of 26 bits shows that two of those are spare.
  const spareBits = fit.connection.bits - fit.connection.rBits;
  const isOpen = width === undefined && choices.spareBits === undefined && !choices.rBits;
  if (
    isOpen &&
    fit.connection.rBits > 0 &&
    fit.connection.rBits % 8 === 0 &&
    spareBits > 0 &&
    spareBits <= 4
  ) {
    const portBits = portBitsOf(netlist, fit.connection.roles);
    return guessConnection(netlist, { ...choices, spareBits: portBits - fit.connection.rBits });
  }
  let connection = choices.rBits ? fit.connection : { ...fit.connection, rBits: meantRBits(fit) };
  const driverWith = (change: Partial<Connection>): Driver =>
    new Driver(netlist, { ...connection, ...change }, simulator);
  const rightOnes = (driver: Driver, operations: readonly Operation[]): Operation[] =>
    operations.filter((operation) => {
      if (driver.work > MOST_GUESSING_WORK / 4) return false;
      const { result } = driver.run(operation);
      return result !== undefined && judge(driver.connection, operation, result).agrees;
    });
  const adopt = (change: Partial<Connection>): void => void (connection = { ...connection, ...change });
  const probes = probesOf(connection);
  const { bits, rBits, operator, roles } = connection;

  if (!choices.doneStyle)
    adopt({ doneStyle: fit.finished > 0 ? doneStyleOf(driverWith({}), itemAt(probes, 0)) : 'pulse' });
  if (!choices.moduli && rBits > 0) adopt({ moduli: 'odd' });
  if (fit.evidence === 0 || rBits !== fit.connection.rBits) return connection;

  // Only a design with R ≥ 4p and room on its ports can leave out the last subtraction. In any other, that is a fault.
  const hasRoom = (['x', 'y', 'result'] as const).every(
    (role) => portOf(netlist, roles, role).bus.bits > bits,
  );
  if (!choices.below && operator === 'multiply' && rBits >= bits + 2 && hasRoom) {
    const large = probes.map(({ p, x, y }) => ({ p, x: x + p, y: y + p }));
    const lazy = { lazy: true, resultBits: Math.max(connection.resultBits, bits + 1) };
    const isRight = rightOnes(driverWith(lazy), large).length === large.length;
    const top = (1n << BigInt(bits)) - 1n;
    const extreme = indices(16).map((index) => ({
      p: top,
      x: 2n * top - 1n - BigInt(index),
      y: 2n * top - 2n,
    }));
    const reduces = (operation: Operation): boolean =>
      (driverWith(lazy).run(operation).result ?? 0n) < operation.p;
    if (isRight && ![...large, ...extreme].every(reduces)) adopt(lazy);
  }
  if (!choices.moduli && rBits === 0 && operator !== 'multiply-polynomials' && fit.agreeing === 1) {
    const even = probesOf(connection, 0n);
    const driver = driverWith({});
    if (rightOnes(driver, even).length <= even.length / 2) adopt({ moduli: 'odd' });
  }
  if (choices.gap === undefined) {
    const chain = rightOnes(driverWith({}), probes).slice(0, 4);
    const worksWith = (gap: number): boolean => {
      const driver = driverWith({ gap });
      return chain.every((operation) => {
        const { result } = driver.operate(operation);
        driver.rest();
        return result !== undefined && judge(connection, operation, result).agrees;
      });
    };
    // A held start must be seen to fall.
    const gaps = indices(MOST_GUESSED_GAP + 1).slice(connection.startStyle === 'held' ? 1 : 0);
    adopt({ gap: gaps.find(worksWith) ?? connection.gap });
  }
  return connection;
}
