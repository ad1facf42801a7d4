import type { MachineKind } from '../../web/catalog/hardware';
import type { CostRecord } from '../../web/catalog/records';
import { encodeIssues, UNITS } from '../../web/compiler/encode';
import { encodeWord, LEAN_UNITS, type Word } from '../../web/compiler/lean/encode';
import type { Issue } from '../../web/compiler/types';
import { indices, itemAt } from '../../web/math/lists';
import { randomBits } from '../asic/contract';
import { energyOf } from '../asic/energy';
import { rounded } from '../../web/gates/size';
import { pointOf, type Bench } from '../asic/flow';
import type { Mapping } from '../asic/mapping';
import { CLOCK_PORT } from '../../web/export/synthesis';
import { GateSimulator, LANES } from '../asic/simulator';
import { SynthesisError } from '../job';

const SETTINGS = { steps: 8, revision: 1 };
const UNITS_OF = { ideal: UNITS, lean: LEAN_UNITS };
const OPERATION_CYCLES = { ideal: 3, lean: 6 };

export interface ShellShape {
  readonly bits: number;
  readonly muls: number;
  readonly registers: number;
}

type Operation = Pick<Issue, 'unit' | 'left' | 'right' | 'dest'>;

/** Stands in for the units and the program store, and keeps its own copy of the registers to check against. */
class ShellDriver {
  readonly simulator: GateSimulator;
  private readonly contents = indices(LANES).map((): bigint[] => []);
  private draws = 0;

  constructor(
    private readonly mapping: Mapping,
    private readonly machine: MachineKind,
    private readonly shape: ShellShape,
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

  /** The operands go out, the unit works for a cycle, and its result comes in. It takes `OPERATION_CYCLES`. */
  operate(slot: number): void {
    const pick = (): number => Number(this.random(16)) % this.shape.registers;
    const unit = itemAt(UNITS_OF[this.machine], slot);
    const operations = indices(LANES).map(() => ({ unit, left: pick(), right: pick(), dest: pick() }));
    const fetch = (word: (operation: Operation) => bigint): void => {
      this.simulator.drive('store__instruction_o', (lane) => word(itemAt(operations, lane)));
      this.simulator.tick();
    };
    const fetchLean = (word: (operation: Operation) => Word): void => fetch((op) => encodeWord(word(op)));
    const isLean = this.machine === 'lean';

    if (isLean) {
      // A word acts in the cycle after its fetch.
      fetchLean(({ left }) => ({ source: left }));
      fetchLean(({ right }) => ({ source: right }));
      fetchLean(() => ({ start: unit }));
      fetchLean(({ dest }) => ({ write: unit, dest }));
    } else fetch((operation) => encodeIssues([operation]));
    operations.forEach(({ left, right }, lane) => {
      const given = ['x', 'y'].map((port) => this.simulator.read(`unit${slot}__${port}_i`, lane));
      if ([left, right].some((register, side) => given[side] !== itemAt(this.contents, lane)[register]))
        throw new SynthesisError(`The netlist gives unit ${slot} the wrong operands.`);
    });
    this.set('store__instruction_o', 0);
    this.work(slot).forEach(
      (value, lane) => (itemAt(this.contents, lane)[itemAt(operations, lane).dest] = value),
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

function measureShell(
  mapping: Mapping,
  machine: MachineKind,
  shape: ShellShape,
  withRegisters: boolean,
): Partial<CostRecord> {
  const driver = new ShellDriver(mapping, machine, shape);
  const firstMultiplier = UNITS_OF[machine].indexOf('mul0');
  const idlePj = driver.energyPj(() => driver.simulator.tick());
  if (!withRegisters) return { idlePj: rounded(idlePj) };
  const busyPj = driver.energyPj((step) => driver.work(firstMultiplier + (step % shape.muls))) - idlePj;
  // Additions and products take turns, much as in a program.
  const slotOf = (step: number): number => (step % 2 ? 0 : firstMultiplier + ((step / 2) % shape.muls));
  const issuePj =
    driver.energyPj((step) => driver.operate(slotOf(step))) - OPERATION_CYCLES[machine] * idlePj - busyPj;
  return { idlePj: rounded(idlePj), busyPj: rounded(busyPj), issuePj: rounded(issuePj) };
}

export function shellBench(machine: MachineKind, shape: ShellShape, withRegisters: boolean): Bench {
  return {
    settings: SETTINGS,
    method:
      'From the toggles of the gate-level netlist, on random registers and values, with the operands checked.',
    measure: (mapping) => measureShell(mapping, machine, shape, withRegisters),
  };
}
