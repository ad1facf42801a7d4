import { itemAt } from '../math/lists';
import { Refusal } from '../math/refusal';
import type { Sampler } from '../math/sample';
import { busReader, logicReader, type Read, type Register, registerOf, type Wiring } from './cells';
import { type Bus, busesOf, type Cell, type Netlist } from './types';

/** Every net's value, and then the level that each register last saw at its clock. */
export type Snapshot = readonly bigint[];

/** Beyond a round for each register, the design is oscillating. */
const SPARE_ROUNDS = 8;

/** Roughly the BigInt operations of one cycle. Limits count this and not time, so that every machine gives one verdict. */
export function workPerCycle({ logic, registers, nets }: Netlist): number {
  let work = 1;
  for (const cell of [...logic, ...registers]) {
    const buses = busesOf(cell);
    const words = Math.max(itemAt(nets, cell.output).bits, ...buses.map(({ bits }) => bits)) / 64;
    const slices = buses.map((bus) => bus.slices.length);
    const read =
      cell.choices.length > 0 ? Math.max(...slices) : slices.reduce((sum, count) => sum + count, 0);
    const steps = cell.type === '$pow' ? (cell.inputs.B?.bits ?? 1) : 1;
    const quadratic = /mul|div|mod|pow/.test(cell.type) ? (steps * (16 + words ** 2)) / 16 : 0;
    work += Math.max(1, read / 2) * (1 + words / 16) + quadratic;
  }
  return Math.ceil(work);
}

/** Runs a netlist, with two states and no delays. Inputs change while the clock is low. */
export class Simulator {
  private readonly values: bigint[];
  private readonly wiring: Wiring;
  private readonly outputs: readonly number[];
  private readonly rules: readonly Read[];
  private readonly registers: readonly Register[];
  private readonly overridden: readonly Register[];
  private readonly stored: bigint[];
  private readonly readers = new Map<string, Read>();
  private readonly clockNet: number;
  /** Every flip-flop takes the clock's rising edge, and nothing else reads the clock. */
  private readonly isSynchronous: boolean;

  constructor(
    readonly netlist: Netlist,
    clock: string,
  ) {
    const { nets, logic, registers } = netlist;
    this.values = [...nets, ...registers].map(() => 0n);
    this.wiring = { nets, values: this.values };
    this.outputs = logic.map(({ output }) => output);
    this.rules = logic.map((cell) => logicReader(cell, this.wiring));
    this.registers = registers.map((cell) => registerOf(cell, this.wiring));
    this.overridden = this.registers.filter(({ override }) => override);
    this.stored = registers.map(() => 0n);
    this.clockNet = this.inputNet(clock);

    const hasClock = (bus: Bus): boolean => bus.slices.some(({ net }) => net === this.clockNet);
    const isPlain = (cell: Cell): boolean => {
      const { CLK } = cell.inputs;
      const takesRisingEdge = !CLK || (hasClock(CLK) && cell.parameters.CLK_POLARITY === 1n);
      return takesRisingEdge && !busesOf(cell).some((bus) => bus !== CLK && hasClock(bus));
    };
    this.isSynchronous = [...logic, ...registers].every(isPlain);
    this.powerUp();
  }

  /** Starts afresh with these inputs, and the others at 0. A bit with no initial value is 0, or else random. */
  powerUp(inputs: Readonly<Record<string, bigint>> = {}, random?: Sampler): void {
    const { nets } = this.netlist;
    this.values.fill(0n);
    for (const { output } of this.registers) {
      const { bits, initial = { mask: 0n, value: 0n } } = itemAt(nets, output);
      this.values[output] = ((random?.(1n << BigInt(bits)) ?? 0n) & ~initial.mask) | initial.value;
    }
    this.write(inputs);
    this.evaluate();
    // Powering up is no clock edge.
    if (!this.isSynchronous)
      this.registers.forEach(({ clock }, index) => (this.values[nets.length + index] = clock?.() ?? 0n));
    this.settle();
  }

  /** Sets inputs, and lets the logic settle. */
  drive(inputs: Readonly<Record<string, bigint>>): void {
    this.write(inputs);
    this.settle();
  }

  /** Each cycle is a rising edge and then a falling one. Returns how many. */
  clock(cycles = 1): number {
    const { values, registers, stored } = this;
    for (let cycle = 0; cycle < cycles; cycle++) {
      if (this.isSynchronous) {
        let index = 0;
        for (const { next, override } of registers) stored[index++] = override ? override(next()) : next();
        index = 0;
        for (const { output } of registers) values[output] = stored[index++] ?? 0n;
      } else {
        values[this.clockNet] = 1n;
        this.settle();
        values[this.clockNet] = 0n;
      }
      this.settle();
    }
    return cycles;
  }

  read(name: string): bigint {
    let read = this.readers.get(name);
    if (read === undefined) {
      const signal = this.netlist.signals.find((candidate) => candidate.name === name);
      if (signal === undefined) throw new Error(`The design has no signal ${name}`);
      this.readers.set(name, (read = this.reader(signal.bus)));
    }
    return read();
  }

  /** Reads the bus as it is when called. */
  reader(bus: Bus): Read {
    return busReader(bus, this.wiring);
  }

  save(): Snapshot {
    return this.values.slice();
  }

  restore(snapshot: Snapshot): void {
    snapshot.forEach((value, index) => (this.values[index] = value));
  }

  /** Whether every register holds what it did then. */
  isAt(snapshot: Snapshot): boolean {
    return this.registers.every(({ output }) => this.values[output] === snapshot[output]);
  }

  private inputNet(name: string): number {
    const port = this.netlist.ports.find((candidate) => candidate.name === name);
    if (port?.direction !== 'input') throw new Error(`The design has no input ${name}`);
    return itemAt(port.bus.slices, 0).net;
  }

  private write(inputs: Readonly<Record<string, bigint>>): void {
    for (const [name, value] of Object.entries(inputs)) {
      const net = this.inputNet(name);
      this.values[net] = BigInt.asUintN(itemAt(this.netlist.nets, net).bits, value);
    }
  }

  private evaluate(): void {
    const { values, outputs } = this;
    let index = 0;
    for (const rule of this.rules) values[outputs[index++] ?? 0] = rule();
  }

  /** A register that changes may clock, reset or open another, so this goes on until none does. */
  private settle(): void {
    for (let round = 0; round < this.registers.length + SPARE_ROUNDS; round++) {
      this.evaluate();
      if (!this.updateRegisters()) return;
    }
    throw new Refusal(
      'verilog',
      'The design never settles: a latch, or a clock or reset that it makes itself, keeps changing its own input.',
    );
  }

  /** All of them see the values from before any changes. Returns whether one did. */
  private updateRegisters(): boolean {
    const { values, stored, isSynchronous } = this;
    const registers = isSynchronous ? this.overridden : this.registers;
    const levels = this.netlist.nets.length;
    let index = 0;
    for (const { output, clock, next, override } of registers) {
      let value = values[output] ?? 0n;
      if (!isSynchronous && clock) {
        const level = clock();
        if (level && !values[levels + index]) value = next();
        values[levels + index] = level;
      }
      stored[index++] = override ? override(value) : value;
    }
    let hasChanged = false;
    index = 0;
    for (const { output } of registers) {
      const value = stored[index++] ?? 0n;
      hasChanged ||= values[output] !== value;
      values[output] = value;
    }
    return hasChanged;
  }
}
