import type { CostRecord } from '../../web/catalog/records';
import { encodeIssues, UNITS } from '../../web/compiler/encode';
import { indices, itemAt } from '../../web/math/lists';
import { randomBits } from '../asic/contract';
import { energyOf } from '../asic/energy';
import { pointOf, rounded, type Bench } from '../asic/flow';
import type { Mapping } from '../asic/mapping';
import { CLOCK_PORT } from '../asic/recipe';
import { GateSimulator, LANES } from '../asic/simulator';
import { SynthesisError } from '../job';
import type { CoreShape } from './builds';

const SETTINGS = { steps: 8, revision: 1 };
const FIRST_MULTIPLIER = UNITS.indexOf('mul0');

/** Stands in for the units and the program store, and keeps its own copy of the registers to check against. */
class ShellDriver {
  readonly simulator: GateSimulator;
  private readonly contents = indices(LANES).map((): bigint[] => []);
  private draws = 0;

  constructor(
    private readonly mapping: Mapping,
    private readonly shape: CoreShape,
  ) {
    this.simulator = new GateSimulator(mapping.netlist, CLOCK_PORT);
    // Inputs start low, so the first edge resets.
    this.set('rst_ni', 1);
    this.set('write_register_i', 1);
    for (const register of indices(shape.registers)) {
      this.set('register_i', register);
      this.driveRandom('value_i').forEach((value, lane) => (itemAt(this.contents, lane)[register] = value));
      this.simulator.tick();
    }
    this.set('write_register_i', 0);
    for (const level of [1, 0, 0]) {
      this.set('start_i', level);
      this.simulator.tick();
    }
  }

  /** The mean energy of one step. */
  energyPj(step: (index: number) => void): number {
    this.simulator.takeActivity();
    indices(SETTINGS.steps).forEach(step);
    const { dynamicPj } = energyOf(
      this.mapping.netlist,
      this.simulator.takeActivity(),
      pointOf(this.mapping),
    );
    return dynamicPj / SETTINGS.steps / LANES;
  }

  /** One cycle in which a unit's result changes. */
  work(slot: number): bigint[] {
    const results = this.driveRandom(`unit${slot}__result_o`);
    this.simulator.tick();
    return results;
  }

  /** Three cycles: the operands go out, the unit works, and its result comes in. */
  operate(slot: number): void {
    const pick = (): number => Number(this.random(16)) % this.shape.registers;
    const issues = indices(LANES).map(() => ({
      unit: itemAt(UNITS, slot),
      left: pick(),
      right: pick(),
      dest: pick(),
    }));
    this.simulator.drive('store__instruction_o', (lane) => encodeIssues([itemAt(issues, lane)]));
    this.simulator.tick();
    issues.forEach(({ left, right }, lane) => {
      const given = ['x', 'y'].map((port) => this.simulator.read(`unit${slot}__${port}_i`, lane));
      if ([left, right].some((register, side) => given[side] !== itemAt(this.contents, lane)[register]))
        throw new SynthesisError(`The netlist gives unit ${slot} the wrong operands.`);
    });
    this.set('store__instruction_o', 0);
    this.work(slot).forEach(
      (value, lane) => (itemAt(this.contents, lane)[itemAt(issues, lane).dest] = value),
    );
    this.set(`unit${slot}__done_o`, 1);
    this.simulator.tick();
    this.set(`unit${slot}__done_o`, 0);
  }

  private set(port: string, value: number): void {
    this.simulator.drive(port, () => BigInt(value));
  }

  private random(bits: number): bigint {
    return randomBits(bits, `shell ${this.draws++}`);
  }

  private driveRandom(port: string): bigint[] {
    const values = indices(LANES).map(() => this.random(this.shape.bits));
    this.simulator.drive(port, (lane) => itemAt(values, lane));
    return values;
  }
}

function measureShell(mapping: Mapping, shape: CoreShape, withRegisters: boolean): Partial<CostRecord> {
  const driver = new ShellDriver(mapping, shape);
  const idlePj = driver.energyPj(() => driver.simulator.tick());
  if (!withRegisters) return { idlePj: rounded(idlePj) };
  const busyPj = driver.energyPj((step) => driver.work(FIRST_MULTIPLIER + (step % shape.muls))) - idlePj;
  // Additions and products take turns, much as in a program.
  const slotOf = (step: number): number => (step % 2 ? 0 : FIRST_MULTIPLIER + ((step / 2) % shape.muls));
  const issuePj = driver.energyPj((step) => driver.operate(slotOf(step))) - 3 * idlePj - busyPj;
  return { idlePj: rounded(idlePj), busyPj: rounded(busyPj), issuePj: rounded(issuePj) };
}

export function shellBench(shape: CoreShape, withRegisters: boolean): Bench {
  return {
    settings: SETTINGS,
    method:
      'From the toggles of the gate-level netlist, on random registers and values, with the operands checked.',
    measure: (mapping) => measureShell(mapping, shape, withRegisters),
  };
}
