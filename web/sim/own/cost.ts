// What a user's design costs, by the scripts that made the project's records.
import { ALL_DESIGNS } from '../../catalog/designs';
import type { CostRecord } from '../../catalog/records';
import { quote } from '../../config/fields';
import { type Depth, ecp5Depth, ecp5Resources, type Ecp5Resources } from '../../gates/ecp5';
import { moduleIn, type YosysModule } from '../../gates/module';
import { readLibrary } from '../../gates/library';
import { abcConstraints, cellScript, ECP5_COMMAND, FILES, tyingScript } from '../../gates/scripts';
import { type CellSize, checkMapped, type KeyCells, likelyCells, rounded, sizeOf } from '../../gates/size';
import { periodNsOf } from '../../gates/timing';
import { Refusal } from '../../math/refusal';
import { readScript, refusalOf } from '../../netlist/elaborate';
import { coneOf } from '../../netlist/types';
import type { Yosys } from '../../netlist/yosys';
import { inputValue, portWith } from './connection';
import type { OpenDesign } from './open';

export const MOST_MAPPING_SECONDS = 300;
const LONGEST_NAME = 40;

export type Ecp5Cost = Ecp5Resources & Depth;

export interface CellCost extends CellSize, KeyCells {
  /** The library's name for itself. */
  readonly library: string;
  /** Absent unless the design `hasOneClock`. */
  readonly mhz?: number;
}

export const OTHER_CLOCKS = 'Some register is not clocked by the rising edge of the clock port';

/** Whether every flip-flop that can reach an output takes the rising edge of the clock port. Only then is a design timed. */
export function hasOneClock({ netlist, connection }: OpenDesign): boolean {
  const { ports, registers } = netlist;
  const clock = ports.find(({ name }) => name === portWith(connection, 'clock'))?.bus.slices[0]?.net;
  const cone = coneOf(
    netlist,
    ports.map(({ bus }) => bus),
  );
  return registers.every(
    ({ output, inputs, parameters }) =>
      !cone.has(output) || (inputs.CLK?.slices[0]?.net === clock && parameters.CLK_POLARITY === 1n),
  );
}

/** How a record names the design: its kind and size, and for a binary field the bits that it takes in a cycle. */
export function identityOf(
  { netlist, connection }: OpenDesign,
  cycles: number | undefined,
): Pick<CostRecord, 'kind' | 'design' | 'bits' | 'digit'> {
  const { operator, bits } = connection;
  const design = netlist.top.slice(0, LONGEST_NAME);
  return {
    kind: operator === 'divide' || operator === 'invert' ? 'divider' : 'multiplier',
    // It must not pass for one of the catalogue's.
    design: ALL_DESIGNS.some(({ id }) => id === design.toLowerCase()) ? `own ${design}` : design,
    bits,
    ...(operator === 'multiply-polynomials' && { digit: Math.ceil(bits / (cycles ?? bits)) }),
  };
}

/** The inputs that never change, with their values as Verilog writes them. Our records tie n_i likewise. */
export function tiedInputs({ netlist, connection }: OpenDesign): Record<string, string> {
  const tied = netlist.ports.flatMap(({ name, direction, bus: { bits } }) => {
    const role = connection.roles.get(name) ?? 'unused';
    if (direction !== 'input' || (typeof role !== 'bigint' && role !== 'length' && role !== 'top-bit'))
      return [];
    const value = inputValue(role, connection.bits, bits, { p: 0n, x: 0n, y: 0n }) ?? 0n;
    return [[name, `${bits}'h${BigInt.asUintN(bits, value).toString(16)}`] as const];
  });
  return Object.fromEntries(tied);
}

/** The Yosys commands that read a design at its width, among `frontend.files`, for any target. */
export function ownReadingScript(design: OpenDesign): string[] {
  const { frontend, netlist, widthParameter, width } = design;
  // An escaped name could hold a command.
  const odd = netlist.ports.find(({ name }) => !/^\w+$/.test(name));
  if (odd)
    throw new Refusal(
      'verilog',
      `To map the design, name the port ${quote(odd.name)} with letters, digits and _.`,
    );
  return [
    readScript(frontend, netlist.top, widthParameter && width ? { [widthParameter]: width } : {}),
    'proc',
    'delete t:$print t:$check',
    `cd ${netlist.top}`,
    ...tyingScript(tiedInputs(design)),
    'cd ..',
  ];
}

async function mapped(
  design: OpenDesign,
  yosys: Yosys,
  script: readonly string[],
  files: Readonly<Record<string, string>> = {},
): Promise<YosysModule> {
  const run = await yosys(
    [...ownReadingScript(design), ...script].join('\n'),
    { ...design.frontend.files, ...files },
    MOST_MAPPING_SECONDS,
  );
  if (!run.ok) throw new Refusal('verilog', `Yosys could not map the design. ${refusalOf(run).message}`);
  return moduleIn(run.files[FILES.json] ?? '', design.netlist.top);
}

/** An estimate: nothing is packed, placed or timed, and this Yosys may be another version than the records'. */
export async function mapForEcp5(design: OpenDesign, yosys: Yosys): Promise<Ecp5Cost> {
  const script = [`${ECP5_COMMAND} -top ${design.netlist.top}`, `write_json ${FILES.json}`];
  const module = await mapped(design, yosys, script);
  return { ...ecp5Resources(module), ...ecp5Depth(module) };
}

/** An estimate on the cells of a Liberty file. The file is read first, so that a wrong one is refused at once. */
export async function mapForLibrary(design: OpenDesign, yosys: Yosys, liberty: string): Promise<CellCost> {
  const library = readLibrary(liberty);
  const { drivingCell, unitGate } = likelyCells(library);
  if (drivingCell === undefined || unitGate === undefined) {
    const lacking = drivingCell === undefined ? 'buffer' : 'two-input NAND';
    throw new Refusal(
      'liberty',
      `The library has no ${lacking} with an area. Use a whole standard-cell library.`,
    );
  }
  const module = await mapped(design, yosys, cellScript(design.netlist.top), {
    [FILES.liberty]: liberty,
    [FILES.constraints]: abcConstraints(drivingCell),
  });
  checkMapped(module);
  return {
    ...sizeOf(module, library, unitGate),
    library: library.group.name,
    drivingCell,
    unitGate,
    ...(hasOneClock(design) && { mhz: rounded(1000 / periodNsOf(module, library, drivingCell)) }),
  };
}
