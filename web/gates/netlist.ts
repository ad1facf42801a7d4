import type { Cell, Library } from './library';
import type { Bit, YosysModule } from './module';

/** Yosys leaves nets 0 and 1 free, so they are the constants. */
export const NET_ONE = 1;

/** The nets are in the order of the cell's pins. */
export interface Instance {
  readonly cell: Cell;
  readonly inputs: readonly number[];
  readonly outputs: readonly number[];
}

export interface Netlist {
  readonly netCount: number;
  readonly instances: readonly Instance[];
  readonly outputNets: readonly number[];
  /** A port's nets, low bit first. */
  readonly port: (name: string) => readonly number[];
}

export function readNetlist(module: YosysModule, library: Library): Netlist {
  let netCount = NET_ONE + 1;
  const net = (bit: Bit | undefined): number => {
    const number = typeof bit === 'number' ? bit : Number(bit === '1');
    netCount = Math.max(netCount, number + 1);
    return number;
  };
  const wired = Object.values(module.cells).map(({ type, connections }) => {
    for (const [bit] of Object.values(connections)) net(bit);
    return { cell: library.cell(type), connections };
  });
  const ports = new Map(Object.entries(module.ports).map(([name, { bits }]) => [name, bits.map(net)]));
  const outputNets = Object.values(module.ports).flatMap(({ direction, bits }) =>
    direction === 'output' ? bits.map(net) : [],
  );
  // An open output gets a net of its own.
  const instances = wired.map(({ cell, connections }) => ({
    cell,
    inputs: cell.inputs.map(({ name }) => net(connections[name]?.[0])),
    outputs: cell.outputs.map(({ name }) => net(connections[name]?.[0] ?? netCount)),
  }));
  const port = (name: string): number[] => {
    const nets = ports.get(name);
    if (nets === undefined) throw new Error(`The netlist has no port named ${name}.`);
    return nets;
  };
  return { netCount, instances, outputNets, port };
}
