// From a user's text to a netlist, with what is wrong in it named at its line.
import { listAll, listChoices } from '../config/fields';
import { type Finding, type Place, Refusal } from '../math/refusal';
import { placeOf, readNetlist } from './read';
import {
  blank,
  findTop,
  modulesOf,
  parametersOf,
  placesOfDrivers,
  refuseOtherLanguage,
  splitFiles,
  topModules,
  widthParameterOf,
} from './source';
import { coneOf, type Netlist } from './types';
import type { Yosys, YosysRun } from './yosys';

export const NO_WIDTH = 'none';

export interface Request {
  readonly verilog: string;
  /** These two are guessed when left out. */
  readonly top?: string;
  readonly widthParameter?: string;
  /** The width parameter's value. Without it, the design is read as it is written. */
  readonly width?: number;
}

/** How Yosys reads the design, for any other script about it. */
export interface Frontend {
  readonly kind: 'systemverilog' | 'verilog' | 'classic';
  /** Each keeps the line numbers of the user's whole text. */
  readonly files: Readonly<Record<string, string>>;
  /** Those that no other includes. */
  readonly roots: readonly string[];
}

export interface Elaborated {
  readonly netlist: Netlist;
  readonly frontend: Frontend;
  /** What else could be chosen. */
  readonly modules: readonly string[];
  readonly parameters: readonly string[];
  readonly widthParameter?: string;
  /** That parameter's value, where it was set or is written as a plain number. */
  readonly width?: number;
  readonly warnings: readonly Finding[];
}

const MOST_FINDINGS = 20;
const MOST_SECONDS = 30;

/** Yosys sees none of the user's file names, and no test bench. */
function filesOf(verilog: string): Pick<Frontend, 'files' | 'roots'> {
  let text = verilog;
  for (const { start, code } of modulesOf(verilog).filter(({ isTestBench }) => isTestBench))
    text = text.slice(0, start) + blank(code) + text.slice(start + code.length);
  const parts = splitFiles(verilog).map(({ name, line }, index, all) => ({
    name: name.replace(/.*[/\\]/, '').toLowerCase(),
    file: `part${index}.sv`,
    text:
      '\n'.repeat(line - 1) +
      text
        .split('\n')
        .slice(line - 1, (all[index + 1]?.line ?? Infinity) - 1)
        .join('\n'),
  }));
  const included = new Set<string>();
  const files = parts.map(({ file, text: part }) => {
    const linked = part.replace(
      /^([ \t]*`include\s*)"(?:[^"\n]*[/\\])?([^"\n]+)"/gm,
      (line, directive: string, name: string) => {
        const target = parts.find((other) => other.name === name.toLowerCase())?.file;
        if (target === undefined) return line;
        included.add(target);
        return `${directive}"${target}"`;
      },
    );
    return [file, `${linked}\n`] as const;
  });
  return {
    files: Object.fromEntries(files),
    roots: parts.map(({ file }) => file).filter((file) => !included.has(file)),
  };
}

/** Leaves the module `top` elaborated, with these parameters, and any diagnostics in d.json. */
export function readScript(
  { kind, roots }: Frontend,
  top: string,
  parameters: Readonly<Record<string, number>> = {},
): string {
  const settings = Object.entries(parameters);
  if (kind === 'classic') {
    const changes = settings.map(([name, value]) => ` -chparam ${name} ${value}`).join('');
    return `read_verilog -sv -noautowire -defer ${roots.join(' ')}\nhierarchy -check -top ${top}${changes}`;
  }
  return [
    // WebAssembly has one thread.
    `read_slang -j 1 --top ${top} --diag-json d.json --single-unit --timescale 1ns/1ps`,
    '--ignore-timing --ignore-assertions --allow-use-before-declare --relax-enum-conversions',
    ...(kind === 'verilog' ? ['--std 1364-2005'] : []),
    ...settings.map(([name, value]) => `-G ${name}=${value}`),
    ...roots,
  ].join(' ');
}

/** Leaves one flat module of word-level cells. `check` runs first, because optimising hides a second driver. */
export const FLATTEN_SCRIPT = [
  'proc -noopt',
  'flatten',
  'delete t:$print t:$check t:$scopeinfo',
  'tee -q -o check.txt check',
  // A signal that nothing reads yet must still be seen in the trace.
  'setattr -set keep 1 w:* w:$* %d',
  'memory_collect',
  'memory_map',
  'bwmuxmap',
  'demuxmap',
  'opt_expr -keepdc',
  'opt_clean',
  'opt_expr -keepdc',
  'wreduce -keepdc',
  'opt_clean',
].join('\n');

function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, '.')}`;
}

function diagnosticsOf({ files }: YosysRun, severity: RegExp): Finding[] {
  const all = JSON.parse(files['d.json'] || '[]') as {
    severity: string;
    message: string;
    location?: string;
  }[];
  const findings = all
    .filter((diagnostic) => severity.test(diagnostic.severity))
    .map(({ message, location }) => ({ message: sentence(message), place: placeOf(location) }));
  // A module's fault comes once for each of its instances.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()].slice(
    0,
    MOST_FINDINGS,
  );
}

export function refusalOf(run: YosysRun): Refusal {
  const line = /^.*ERROR: .*/m.exec(run.log)?.[0] ?? 'Yosys stopped without a reason';
  const logged = { message: sentence(line.replace(/.*ERROR: /, '')), place: placeOf(line) };
  const [first = logged, ...others] = diagnosticsOf(run, /error|fatal/);
  const isMissing = /^Unknown module|No such file/.test(first.message);
  const message = isMissing ? `${first.message} Open its file together with the others.` : first.message;
  return Refusal.of({ field: 'verilog', message, place: first.place, others });
}

function refuseSecondDrivers({ files }: YosysRun, verilog: string, top: string): void {
  const name = /multiple conflicting drivers for \S+?\.\\(\S+?)(?: \[\d+\])?:/.exec(
    files['check.txt'] ?? '',
  )?.[1];
  if (name === undefined) return;
  const places = placesOfDrivers(verilog, top, name);
  const lines = [...new Set(places.map(({ line }) => String(line)))];
  const where = lines.length > 1 ? ` It is assigned at lines ${listAll(lines.slice(0, 8))}.` : '';
  const message = `${name} has two drivers.${where} Give it its value in one always block, or in one assign.`;
  throw new Refusal('verilog', message, undefined, places.at(-1));
}

/** Latches that can reach an output, and outputs that nothing drives. */
function hazardsOf(netlist: Netlist, verilog: string): Finding[] {
  const outputs = netlist.ports.filter(({ direction }) => direction === 'output');
  const cone = coneOf(
    netlist,
    outputs.map(({ bus }) => bus),
  );
  const latches = new Map<string, Place | undefined>();
  for (const { type, output, place } of netlist.registers) {
    if (type !== '$dlatch' || !cone.has(output)) continue;
    const holders = netlist.signals.filter(({ bus }) => bus.slices.some(({ net }) => net === output));
    // Of a value's several names, the one that is assigned soonest within the latch's own block.
    const named = holders
      .flatMap(({ name }) => placesOfDrivers(verilog, netlist.top, name).map((at) => ({ name, at })))
      .filter(({ at }) => at.line >= (place?.line ?? 0))
      .sort((one, other) => one.at.line - other.at.line)[0];
    const name = named?.name ?? holders[0]?.name ?? 'A value';
    if (!latches.has(name)) latches.set(name, named?.at ?? place);
  }
  return [...latches].map(([name, place]) => ({
    message: `${name} is a latch: some path through its always block gives it no value. Give it a default at the top of the block.`,
    place,
  }));
}

/** Throws a Refusal that names the line at fault. */
export async function elaborate(request: Request, yosys: Yosys): Promise<Elaborated> {
  const { verilog } = request;
  refuseOtherLanguage(verilog);
  const modules = modulesOf(verilog);
  const top = findTop(modules, request.top);
  const parameters = parametersOf(top);
  const chosen = request.widthParameter ?? widthParameterOf(top);
  const widthParameter = chosen === NO_WIDTH ? undefined : chosen;
  if (widthParameter !== undefined && !parameters.includes(widthParameter)) {
    const message = `${top.name} has no parameter ${widthParameter}. Choose ${listChoices([...parameters, NO_WIDTH])}.`;
    throw new Refusal('widthParameter', message, widthParameterOf(top) ?? NO_WIDTH);
  }
  const settings = widthParameter && request.width ? { [widthParameter]: request.width } : {};
  const written =
    widthParameter &&
    new RegExp(`\\b${widthParameter}\\s*=\\s*(?:\\d*'d)?(\\d+)\\s*[,;)]`).exec(top.code)?.[1];

  const sources = filesOf(verilog);
  const attempt = async (kind: Frontend['kind']): Promise<YosysRun & { frontend: Frontend }> => {
    const frontend = { kind, ...sources };
    const script = [readScript(frontend, top.name, settings), FLATTEN_SCRIPT, 'write_json netlist.json'];
    return { ...(await yosys(script.join('\n'), sources.files, MOST_SECONDS)), frontend };
  };
  const first = await attempt('systemverilog');
  let run = first;
  // Older Verilog may use a name, such as bit, that is now a keyword.
  if (!run.ok && !/\balways_(ff|comb)\b/.test(verilog)) run = await attempt('verilog');
  // The classic front end overlooks real faults, so it only takes what slang calls unsupported.
  const errors = diagnosticsOf(first, /error|fatal/);
  if (!run.ok && errors.every(({ message }) => /not supported|unsupported/i.test(message)))
    run = await attempt('classic');
  if (!run.ok) throw refusalOf(first);

  refuseSecondDrivers(run, verilog, top.name);
  const netlist = readNetlist(run.files['netlist.json'] ?? '', top.name);
  return {
    netlist,
    frontend: run.frontend,
    modules: topModules(modules).map(({ name }) => name),
    parameters,
    widthParameter,
    width: (widthParameter && (request.width ?? (written ? Number(written) : undefined))) || undefined,
    warnings: [...hazardsOf(netlist, verilog), ...diagnosticsOf(run, /warning/)].slice(0, MOST_FINDINGS),
  };
}
