// One cycle's logic as a graph to draw: inputs and registers at the top, what they become at the bottom.
import { shorten } from '../config/numberText';
import { itemAt } from '../math/lists';
import type { Place } from '../math/refusal';
import { type Bus, busesOf, type Cell, type Netlist, type Signal } from './types';

export interface Pin {
  /** Its name, a constant, or which bits it takes. It may be empty. */
  readonly label: string;
  /** The ids of the parts that it reads. */
  readonly sources: readonly string[];
  /** For a multiplexer's data input, the value of the select that passes it. */
  readonly passedBy?: bigint;
}

export interface Part {
  readonly id: string;
  readonly kind: 'input' | 'register' | 'logic' | 'multiplexer' | 'next' | 'output';
  /** An operator's symbol, or else a signal's name. */
  readonly title: string;
  /** The signal that carries its value, if one does. */
  readonly signal?: string;
  readonly value: Bus;
  readonly select?: Bus;
  readonly pins: readonly Pin[];
  readonly place?: Place;
}

// prettier-ignore
const SYMBOLS: Readonly<Record<string, string>> = {
  add: '+', sub: '−', neg: '−', mul: '×', div: '/', mod: '%', pow: '**', and: '&', or: '|', xor: '^', xnor: '~^', not: '~',
  shl: '<<', sshl: '<<<', shr: '>>', sshr: '>>>', shift: '>>', shiftx: '[ ]', eq: '==', eqx: '===', ne: '!=', nex: '!==',
  lt: '<', le: '<=', gt: '>', ge: '>=', logic_not: '!', logic_and: '&&', logic_or: '||', reduce_and: 'all', reduce_or: 'any',
  reduce_bool: 'any', reduce_xor: 'parity', reduce_xnor: '~parity', mux: 'mux', pmux: 'case', bmux: '[ ]',
};

const PIN_NAMES: Readonly<Record<string, string>> = {
  S: 'sel',
  EN: 'enable',
  CLK: 'clock',
  ARST: 'reset',
  ALOAD: 'reset',
  AD: 'to',
  SET: 'set',
  CLR: 'clear',
};
const LONGEST_CONSTANT = 9;

/** A register's or an output's name, or that of a wire which some logic drives. */
function endOf({ kind, title, signal }: Part): string | undefined {
  if (kind === 'next' || kind === 'output') return title;
  return kind === 'logic' || kind === 'multiplexer' ? signal : undefined;
}

/** The names by which a piece of the logic can be chosen. */
export function endsOf(parts: readonly Part[]): string[] {
  return [...new Set(parts.flatMap((part) => endOf(part) ?? []))];
}

/** The parts that lead to this end, or all if there is no such end. */
export function logicBefore(parts: readonly Part[], end: string | undefined): readonly Part[] {
  const byId = new Map(parts.map((part) => [part.id, part]));
  const cone = new Set(parts.filter((part) => end !== undefined && endOf(part) === end));
  for (const { pins } of cone)
    for (const source of pins.flatMap(({ sources }) => sources).flatMap((id) => byId.get(id) ?? []))
      cone.add(source);
  return cone.size > 0 ? parts.filter((part) => cone.has(part)) : parts;
}

/** `signals` give the names, the best first. The clock is left out where a register takes it straight. */
export function partsOf(netlist: Netlist, signals: readonly Signal[], clock: string): Part[] {
  const { nets, ports, logic, registers } = netlist;
  const whole = (net: number): Bus => {
    const { bits } = itemAt(nets, net);
    return { bits, constant: 0n, slices: [{ net, from: 0, bits, at: 0, isRepeated: false }] };
  };
  const carriers = new Map<number, Signal>();
  const holders = new Map<number, string>();
  for (const signal of signals.toReversed()) {
    const { slices, constant, bits } = signal.bus;
    for (const { net, at, bits: held } of slices)
      holders.set(
        net,
        slices.length === 1 && held === bits
          ? signal.name
          : `${signal.name}[${held === 1 ? at : `${at + held - 1}:${at}`}]`,
      );
    const [only] = slices;
    const isAll = only?.at === 0 && only.bits === itemAt(nets, only.net).bits && !only.isRepeated;
    if (slices.length === 1 && isAll && constant === 0n) carriers.set(only.net, signal);
  }
  const clockNet = ports.find(({ name }) => name === clock)?.bus.slices[0]?.net;

  const pinOf = (bus: Bus, name = ''): Pin => {
    const [first] = bus.slices;
    let bitsText = '{…}';
    if (first === undefined)
      bitsText = shorten(
        bus.constant > 0xffffn ? `0x${bus.constant.toString(16)}` : String(bus.constant),
        LONGEST_CONSTANT,
      );
    else if (bus.slices.length === 1 && bus.constant === 0n && !first.isRepeated) {
      const { net, from, bits, at } = first;
      const range =
        bits === itemAt(nets, net).bits ? '' : `[${bits === 1 ? from : `${from + bits - 1}:${from}`}]`;
      bitsText = at === 0 ? range : `${range}<<${at}`;
    }
    return {
      label: [name, bitsText].filter(Boolean).join(' '),
      sources: [...new Set(bus.slices.map(({ net }) => `n${net}`))],
    };
  };
  const choicePins = ({ type, choices }: Cell): Pin[] => {
    const pins = choices.map((bus, index) => {
      const passedBy = type === '$pmux' && index > 0 ? 1n << BigInt(index - 1) : BigInt(index);
      const name = type === '$pmux' ? (index === 0 ? 'else:' : `${index - 1}:`) : `${index}:`;
      return { ...pinOf(bus, name), passedBy };
    });
    const sources = [...new Set(pins.flatMap((pin) => pin.sources))];
    // y[i] has a choice for each bit of y, and one wire says as much.
    return type === '$bmux' && sources.length === 1 ? [{ label: '', sources }] : pins;
  };
  const pinsOf = (cell: Cell): Pin[] => [
    ...choicePins(cell),
    ...Object.entries(cell.inputs)
      .filter(([port, bus]) => port !== 'CLK' || bus.slices[0]?.net !== clockNet)
      .sort(([one], [other]) => Number(other === 'D') - Number(one === 'D') || one.localeCompare(other))
      .map(([port, bus]) => pinOf(bus, PIN_NAMES[port])),
  ];
  const named = (net: number): Pick<Part, 'title' | 'signal' | 'value'> => ({
    title: carriers.get(net)?.name ?? holders.get(net) ?? 'register',
    signal: carriers.get(net)?.name,
    value: whole(net),
  });

  const read = new Set(
    [
      ...[...logic, ...registers].flatMap(busesOf),
      ...ports.filter(({ direction }) => direction === 'output').map(({ bus }) => bus),
    ].flatMap(({ slices }) => slices.map(({ net }) => net)),
  );
  const parts = [
    ...ports.flatMap(({ name, direction, bus }): Part[] => {
      if (direction === 'input')
        return [
          {
            id: `n${bus.slices[0]?.net ?? ''}`,
            kind: 'input',
            title: name,
            signal: name,
            value: bus,
            pins: [],
          },
        ];
      // A register that is itself the port is already on show.
      const isShown = registers.some(({ output }) => carriers.get(output)?.name === name);
      return isShown
        ? []
        : [{ id: `port ${name}`, kind: 'output', title: name, signal: name, value: bus, pins: [pinOf(bus)] }];
    }),
    ...registers.flatMap((cell): Part[] => {
      const common = { ...named(cell.output), place: cell.place };
      const next: Part = { ...common, id: `next ${cell.output}`, kind: 'next', pins: pinsOf(cell) };
      return read.has(cell.output)
        ? [{ ...common, id: `n${cell.output}`, kind: 'register', pins: [] }, next]
        : [next];
    }),
    ...logic.map((cell): Part => ({
      ...named(cell.output),
      id: `n${cell.output}`,
      kind: cell.choices.length > 0 ? 'multiplexer' : 'logic',
      title: SYMBOLS[cell.type.slice(1)] ?? cell.type,
      select: cell.inputs.S,
      pins: pinsOf(cell),
      place: cell.place,
    })),
  ];
  const used = new Set(parts.flatMap(({ pins }) => pins.flatMap(({ sources }) => sources)));
  return parts.filter(({ id, pins }) => pins.length > 0 || used.has(id));
}
