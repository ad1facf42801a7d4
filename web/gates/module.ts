// A mapped module as Yosys writes it, for any target.

/** Yosys numbers its nets from 2 and writes constants as strings. */
export type Bit = number | string;

export interface YosysCell {
  readonly type: string;
  readonly connections: Record<string, Bit[]>;
  /** Absent for a cell whose definition Yosys has not read. */
  readonly port_directions?: Record<string, string>;
}

export interface YosysModule {
  readonly ports: Record<string, { direction: string; bits: Bit[] }>;
  readonly cells: Record<string, YosysCell>;
}

export function moduleIn(json: string, name: string): YosysModule {
  const module = (JSON.parse(json) as { modules: Record<string, YosysModule> }).modules[name];
  if (module === undefined) throw new Error(`Yosys wrote no module named ${name}.`);
  return module;
}

export function countCells({ cells }: YosysModule, type: RegExp): number {
  return Object.values(cells).filter((cell) => type.test(cell.type)).length;
}

export interface Wired {
  readonly inputs: readonly Bit[];
  readonly outputs: readonly Bit[];
}

/** Puts each gate after those that drive it. A loop is cut where it is first met. */
export function levelise<Gate extends Wired>(gates: readonly Gate[]): { order: Gate[]; hasLoop: boolean } {
  const drivers = new Map(gates.flatMap((gate) => gate.outputs.map((net) => [net, gate] as const)));
  const [entered, order] = [new Set<Gate>(), new Set<Gate>()];
  let hasLoop = false;
  // A carry chain can be longer than the call stack.
  const stack = gates.toReversed();
  for (let gate = stack.at(-1); gate !== undefined; gate = stack.at(-1)) {
    if (entered.has(gate)) {
      order.add(gate);
      stack.pop();
      continue;
    }
    entered.add(gate);
    for (const net of gate.inputs) {
      const driver = drivers.get(net);
      if (driver === undefined || order.has(driver)) continue;
      if (entered.has(driver)) hasLoop = true;
      else stack.push(driver);
    }
  }
  return { order: [...order], hasLoop };
}
