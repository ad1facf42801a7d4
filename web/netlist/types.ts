// A design as Yosys elaborates it: flat, and made of whole words. It is plain data, so it can leave a worker.
import type { Place } from '../math/refusal';

/** Neighbouring bits of one net, or with `isRepeated` its one bit at `from`, `bits` times over. */
export interface Slice {
  readonly net: number;
  readonly from: number;
  readonly bits: number;
  /** Where its lowest bit stands in the bus. */
  readonly at: number;
  readonly isRepeated: boolean;
}

/** What a connection reads. There are two states: x, z and a wire that nothing drives are 0. */
export interface Bus {
  readonly bits: number;
  readonly constant: bigint;
  readonly slices: readonly Slice[];
}

/** The word that one input port or one cell drives. */
export interface Net {
  readonly bits: number;
  /** The bits that have an initial value, and that value. */
  readonly initial?: { readonly mask: bigint; readonly value: bigint };
}

export interface Cell {
  /** Yosys's name for it, such as `$add`. */
  readonly type: string;
  readonly parameters: Readonly<Record<string, bigint>>;
  readonly inputs: Readonly<Record<string, Bus>>;
  /** A multiplexer's data inputs. Its only other input is `S`. */
  readonly choices: readonly Bus[];
  readonly output: number;
  readonly place?: Place;
}

/** A wire or variable of the source. One inside an instance is named like `u_add.sum`. */
export interface Signal {
  readonly name: string;
  readonly bus: Bus;
  /** All that drives it is flip-flops or latches. */
  readonly isRegister: boolean;
}

export interface Port {
  readonly name: string;
  readonly direction: 'input' | 'output';
  readonly bus: Bus;
}

export interface Netlist {
  readonly top: string;
  readonly ports: readonly Port[];
  readonly nets: readonly Net[];
  /** The combinational cells, each after those that it reads. */
  readonly logic: readonly Cell[];
  /** Flip-flops and latches. */
  readonly registers: readonly Cell[];
  readonly signals: readonly Signal[];
}

export function busesOf({ inputs, choices }: Cell): Bus[] {
  return [...Object.values(inputs), ...choices];
}

/** The nets on which these buses depend, in this cycle or an earlier one. */
export function coneOf({ logic, registers }: Netlist, buses: readonly Bus[]): Set<number> {
  const drivers = new Map([...logic, ...registers].map((cell) => [cell.output, cell]));
  const netsOf = (read: readonly Bus[]): number[] =>
    read.flatMap(({ slices }) => slices.map(({ net }) => net));
  const cone = new Set(netsOf(buses));
  for (const net of cone) {
    const driver = drivers.get(net);
    if (driver) for (const source of netsOf(busesOf(driver))) cone.add(source);
  }
  return cone;
}
