// What a user's design costs, by the scripts that made the project's records.
import { quote } from '../../config/fields';
import { type Depth, ecp5Depth, ecp5Resources, type Ecp5Resources } from '../../gates/ecp5';
import { moduleIn, type YosysModule } from '../../gates/module';
import { ECP5_COMMAND, FILES, tyingScript } from '../../gates/scripts';
import { Refusal } from '../../math/refusal';
import { readScript, refusalOf } from '../../netlist/elaborate';
import type { Yosys } from '../../netlist/yosys';
import { inputValue } from './connection';
import type { OpenDesign } from './open';

export const MOST_MAPPING_SECONDS = 300;

export type Ecp5Cost = Ecp5Resources & Depth;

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
  const odd = netlist.ports.find(({ name }) => !/^\w[\w$]*$/.test(name));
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
  if (!run.ok) throw refusalOf(run);
  return moduleIn(run.files[FILES.json] ?? '', design.netlist.top);
}

/** An estimate: nothing is packed, placed or timed, and this Yosys may be another version than the records'. */
export async function mapForEcp5(design: OpenDesign, yosys: Yosys): Promise<Ecp5Cost> {
  const script = [`${ECP5_COMMAND} -top ${design.netlist.top}`, `write_json ${FILES.json}`];
  const module = await mapped(design, yosys, script);
  return { ...ecp5Resources(module), ...ecp5Depth(module) };
}
