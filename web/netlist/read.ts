// Turns Yosys's JSON into a netlist that can be simulated, or says at which line it cannot be.
import { listAll } from '../config/fields';
import { countText } from '../config/numberText';
import { indices, itemAt } from '../math/lists';
import { type Place, Refusal } from '../math/refusal';
import { LOGIC_TYPES, REGISTER_TYPES } from './cells';
import { type Bit, inOrder, isOutput, type JsonCell, outputBits } from './order';
import type { Bus, Cell, Net, Netlist, Port, Signal, Slice } from './types';

export const MOST_CELLS = 20_000;
export const MOST_NET_BITS = 8192;

interface JsonWire {
  readonly hide_name: number;
  readonly bits: readonly Bit[];
  readonly attributes: { readonly init?: string };
}

interface JsonModule {
  readonly ports: Readonly<Record<string, { readonly direction: string; readonly bits: readonly Bit[] }>>;
  readonly cells: Readonly<Record<string, JsonCell>>;
  readonly netnames: Readonly<Record<string, JsonWire>>;
}

/** From `part0.sv:12.5-12.9` or `part0.sv:12:5`. Yosys's own files and line 0 are no place in the user's text. */
export function placeOf(location = ''): Place | undefined {
  const [, line, column = '1'] = /part\d+\.sv:([1-9]\d*)(?:[.:](\d+))?/.exec(location) ?? [];
  return line === undefined ? undefined : { line: Number(line), column: Math.max(1, Number(column)) };
}

function binary(digits: string): bigint {
  return BigInt(`0b0${digits.replace(/[^1]/g, '0')}`);
}

/** Gives each port's and each cell's output a net, and then finds any bits among those nets. */
class NetTable {
  readonly nets: Net[] = [];
  private readonly homes = new Map<Bit, readonly [net: number, index: number]>();

  constructor(private readonly initial: ReadonlyMap<Bit, string>) {}

  add(bits: readonly Bit[]): number {
    const net = this.nets.length;
    bits.forEach((bit, index) => typeof bit === 'number' && this.homes.set(bit, [net, index]));
    const digits = bits
      .map((bit) => this.initial.get(bit) ?? 'x')
      .reverse()
      .join('');
    const mask = binary(digits.replaceAll('0', '1'));
    this.nets.push({ bits: bits.length, ...(mask !== 0n && { initial: { mask, value: binary(digits) } }) });
    return net;
  }

  busOf(bits: readonly Bit[]): Bus {
    const slices: { -readonly [Key in keyof Slice]: Slice[Key] }[] = [];
    let constant = 0n;
    bits.forEach((bit, at) => {
      if (bit === '1') constant |= 1n << BigInt(at);
      const [net, from] = this.homes.get(bit) ?? [];
      if (net === undefined || from === undefined) return;
      const last = slices.at(-1);
      const adjoins = last?.net === net && last.at + last.bits === at;
      if (adjoins && !last.isRepeated && from === last.from + last.bits) last.bits++;
      else if (adjoins && from === last.from && (last.isRepeated || last.bits === 1)) {
        last.isRepeated = true;
        last.bits++;
      } else slices.push({ net, from, bits: 1, at, isRepeated: false });
    });
    return { bits: bits.length, constant, slices };
  }
}

function checkCell(cell: JsonCell): void {
  const { type, attributes } = cell;
  const refuse = (message: string): never => {
    throw new Refusal('verilog', message, undefined, placeOf(attributes.src));
  };
  if (type === '$tribuf' || type === '$_TBUF_')
    refuse(`A three-state driver (the cell ${type}) cannot be simulated. Use 0 in place of z.`);
  if (type === '$mem_v2')
    refuse(
      `An array that is written on several clocks (the cell ${type}) cannot be simulated. Write it in one always block.`,
    );
  if (!LOGIC_TYPES.includes(type) && !REGISTER_TYPES.includes(type))
    refuse(`The cell ${type} cannot be simulated. Write what it does with operators and always blocks.`);
  const data = type.includes('mux') ? [outputBits(cell)] : Object.values(cell.connections);
  const widest = Math.max(...data.map(({ length }) => length));
  if (widest > MOST_NET_BITS)
    refuse(`A value has ${countText(widest)} bits, and the limit is ${countText(MOST_NET_BITS)}.`);
}

/** A loop through nothing but multiplexers' data: it holds a value, as a latch does. */
export class HoldingLoop extends Refusal {}

function loopRefusal(loop: readonly JsonCell[], wires: readonly (readonly [string, JsonWire])[]): Refusal {
  const driven = new Set(loop.flatMap(outputBits));
  const names = wires.filter(([, { bits }]) => bits.some((bit) => driven.has(bit))).map(([name]) => name);
  const places = loop
    .flatMap(({ attributes }) => placeOf(attributes.src) ?? [])
    .sort((a, b) => a.line - b.line);
  const isHolding = loop.every(
    ({ type, connections }) => type.includes('mux') && !connections.S?.some((bit) => driven.has(bit)),
  );
  if (isHolding) {
    const message = `${names[0] ?? 'A value'} is fed back to itself with no clock, to keep its value. Store it in a register.`;
    return new HoldingLoop('verilog', message, undefined, places[0]);
  }
  const through = names.length > 0 ? ` through ${listAll(names.slice(0, 4))}` : '';
  const message = `There is a combinational loop${through}: a value depends on itself in the same cycle. Put a register in the loop.`;
  return new Refusal('verilog', message, undefined, places[0]);
}

/** With two states nothing is x or z, so a test for those is decided. Yosys leaves it in. */
function withoutUnknowns(cell: JsonCell): JsonCell {
  const { A = [], B = [] } = cell.connections;
  if (!/^\$(eq|ne)x$/.test(cell.type) || ![...A, ...B].some((bit) => bit === 'x' || bit === 'z')) return cell;
  return { ...cell, connections: { ...cell.connections, A: ['0'], B: ['1'] } };
}

function cellOf(cell: JsonCell, output: number, table: NetTable): Cell {
  const { type, parameters, connections, attributes } = cell;
  const isMultiplexer = type.includes('mux');
  const width = outputBits(cell).length;
  const data = isMultiplexer ? [...(connections.A ?? []), ...(connections.B ?? [])] : [];
  const inputs = Object.entries(connections).filter(([port]) =>
    isMultiplexer ? port === 'S' : !isOutput(port),
  );
  const place = placeOf(attributes.src);
  return {
    type,
    parameters: Object.fromEntries(
      Object.entries(parameters).map(([name, digits]) => [name, binary(digits)]),
    ),
    inputs: Object.fromEntries(inputs.map(([port, bits]) => [port, table.busOf(bits)])),
    choices: indices(data.length / width).map((index) =>
      table.busOf(data.slice(index * width, (index + 1) * width)),
    ),
    output,
    ...(place && { place }),
  };
}

/** `json` is what `write_json` gives for one flat module. */
export function readNetlist(json: string, top: string): Netlist {
  const { modules } = JSON.parse(json) as { modules: Readonly<Record<string, JsonModule>> };
  const module = modules[top] ?? itemAt(Object.values(modules), 0);
  const cells = Object.values(module.cells).map(withoutUnknowns);
  if (cells.length > MOST_CELLS) {
    const message = `The design has ${countText(cells.length)} cells, and the limit is ${countText(MOST_CELLS)}. Use a smaller width, or operators on whole words.`;
    throw new Refusal('verilog', message);
  }
  cells.forEach(checkCell);
  const both = Object.entries(module.ports).find(([, { direction }]) => direction === 'inout');
  if (both) throw new Refusal('verilog', `The port ${both[0]} is inout. Make it an input or an output.`);

  const wires = Object.entries(module.netnames).filter(([, wire]) => wire.hide_name === 0);
  const isRegister = ({ type }: JsonCell): boolean => REGISTER_TYPES.includes(type);
  const logic = inOrder(cells.filter((cell) => !isRegister(cell) && outputBits(cell).length > 0));
  if ('loop' in logic) throw loopRefusal(logic.loop, wires);

  const initial = new Map<Bit, string>();
  for (const { bits, attributes } of Object.values(module.netnames)) {
    const digits = attributes.init ?? '';
    bits.forEach(
      (bit, index) =>
        /[01]/.test(digits.at(-1 - index) ?? '') && initial.set(bit, digits.at(-1 - index) ?? ''),
    );
  }
  const table = new NetTable(initial);
  for (const { direction, bits } of Object.values(module.ports)) if (direction === 'input') table.add(bits);
  const [registers = [], ordered = []] = [cells.filter(isRegister), logic.order].map((group) =>
    group.map((cell) => [cell, table.add(outputBits(cell))] as const),
  );

  const stored = new Set(registers.map(([, net]) => net));
  const signals = wires.map(([name, { bits }]): Signal => {
    const bus = table.busOf(bits);
    return { name, bus, isRegister: bus.slices.length > 0 && bus.slices.every(({ net }) => stored.has(net)) };
  });
  return {
    top,
    ports: Object.entries(module.ports).map(([name, { direction, bits }]): Port => ({
      name,
      direction: direction === 'input' ? 'input' : 'output',
      bus: table.busOf(bits),
    })),
    nets: table.nets,
    logic: ordered.map(([cell, net]) => cellOf(cell, net, table)),
    registers: registers.map(([cell, net]) => cellOf(cell, net, table)),
    signals,
  };
}
