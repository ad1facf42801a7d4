import { SynthesisError } from '../job';
import type { Logic } from '../../web/gates/logic';
import { levelise } from '../../web/gates/module';
import { NET_ONE, type Instance, type Netlist } from '../../web/gates/netlist';

/** Independent copies of the circuit, one in each bit of a word. */
export const LANES = 32;

/** What a stretch of simulation did, summed over the lanes. */
export interface Activity {
  readonly cycles: number;
  /** By net. */
  readonly toggles: Float64Array;
}

interface Gate {
  readonly logic: Logic;
  readonly inputs: readonly number[];
  readonly output: number;
}

function gatesOf({ cell, inputs, outputs }: Instance): Gate[] {
  return cell.outputs.map(({ logic }, pin) => ({ logic, inputs, output: outputs[pin] ?? 0 }));
}

/** Orders cells so that each comes after those that drive it. */
function inOrder(instances: readonly Instance[]): Instance[] {
  const { order, hasLoop } = levelise(instances);
  if (hasLoop) throw new SynthesisError('The netlist has a combinational loop.');
  return order;
}

function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * A zero-delay simulator of a netlist with one clock. Each net settles once a cycle, so it has no glitches.
 * Only gates whose inputs changed are evaluated: most of a core is at rest in any one cycle.
 */
export class GateSimulator {
  private readonly values: Int32Array;
  private readonly toggles: Float64Array;
  /** The flip-flops, then the other gates in order. */
  private readonly gates: readonly Gate[];
  private readonly flipFlopCount: number;
  /** By net, the gates that read it; and by gate, whether one of its inputs has changed. */
  private readonly readers: number[][];
  private readonly isStale: Uint8Array;
  private readonly clockNets: readonly number[];
  private readonly pins = new Int32Array(16);
  private readonly pending = new Map<number, number>();
  private cycles = 0;

  constructor(
    private readonly netlist: Netlist,
    clockPort: string,
  ) {
    this.values = new Int32Array(netlist.netCount);
    this.toggles = new Float64Array(netlist.netCount);
    this.values[NET_ONE] = ~0;
    this.clockNets = netlist.port(clockPort);
    const flipFlops = netlist.instances.filter(({ cell }) => cell.isFlipFlop).flatMap(gatesOf);
    const others = inOrder(netlist.instances.filter(({ cell }) => !cell.isFlipFlop)).flatMap(gatesOf);
    for (const gate of others) this.values[gate.output] = this.evaluate(gate);
    this.gates = [...flipFlops, ...others];
    this.flipFlopCount = flipFlops.length;
    this.readers = Array.from(this.values, (): number[] => []);
    for (const [index, { inputs }] of this.gates.entries())
      for (const net of inputs) this.readers[net]?.push(index);
    this.isStale = new Uint8Array(this.gates.length).fill(1);
  }

  /** An input changes just after the next clock edge, as it would if a register drove it. */
  drive(port: string, valueOf: (lane: number) => bigint): void {
    const lanes = Array.from({ length: LANES }, (_, lane) => valueOf(lane));
    this.netlist.port(port).forEach((net, bit) => {
      const word = lanes.reduce((sum, value, lane) => sum | (Number((value >> BigInt(bit)) & 1n) << lane), 0);
      this.pending.set(net, word);
    });
  }

  read(port: string, lane: number): bigint {
    const bitOf = (net: number): bigint => BigInt(((this.values[net] ?? 0) >>> lane) & 1);
    return this.netlist.port(port).reduceRight((value, net) => (value << 1n) | bitOf(net), 0n);
  }

  /** One rising edge, and the cycle that follows it. */
  tick(): void {
    this.update(0, this.flipFlopCount, (net, word) => this.pending.set(net, word));
    for (const [net, word] of this.pending) this.write(net, word);
    this.pending.clear();
    this.update(this.flipFlopCount, this.gates.length, (net, word) => this.write(net, word));
    this.cycles += LANES;
  }

  /** The activity since the last call. */
  takeActivity(): Activity {
    const activity = { cycles: this.cycles, toggles: this.toggles.slice() };
    for (const net of this.clockNets) activity.toggles[net] = 2 * this.cycles;
    this.toggles.fill(0);
    this.cycles = 0;
    return activity;
  }

  private update(from: number, to: number, deliver: (net: number, word: number) => void): void {
    const { gates, isStale } = this;
    for (let index = from; index < to; index++) {
      const gate = isStale[index] === 1 ? gates[index] : undefined;
      if (gate === undefined) continue;
      isStale[index] = 0;
      deliver(gate.output, this.evaluate(gate));
    }
  }

  private evaluate({ logic, inputs }: Gate): number {
    for (let pin = 0; pin < inputs.length; pin++) this.pins[pin] = this.values[inputs[pin] ?? 0] ?? 0;
    return logic(this.pins);
  }

  private write(net: number, word: number): void {
    const changed = word ^ (this.values[net] ?? 0);
    if (changed === 0) return;
    this.toggles[net] = (this.toggles[net] ?? 0) + countOnes(changed);
    for (const reader of this.readers[net] ?? []) this.isStale[reader] = 1;
    this.values[net] = word;
  }
}
