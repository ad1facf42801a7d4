// From a user's text to a netlist, with what is wrong in it named at its line.
import { sort } from 'd3-array';
import { listChoices } from '../config/fields';
import { countText } from '../config/numberText';
import { type Finding, isProblem, orProblem, Refusal } from '../math/refusal';
import { latchesOf, MOST_FINDINGS, refuseSecondDrivers, undrivenOf } from './hazards';
import { HoldingLoop, placeOf, readNetlist } from './read';
import {
  blank,
  findTop,
  modulesOf,
  parametersOf,
  refuseOtherLanguage,
  refuseTooMany,
  SignalFinder,
  splitFiles,
  topModules,
  widthParameterOf,
  wordOrderOf,
} from './source';
import type { Netlist } from './types';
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

const MOST_SECONDS = 30;
/** More than any one value may have, since an array is one wire. */
export const MOST_WIRE_BITS = 32_768;

function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? '').toLowerCase();
}

/** Yosys sees none of the user's file names, and no test bench. */
function filesOf(verilog: string): Pick<Frontend, 'files' | 'roots'> {
  // Text that was copied from a page or a PDF has other spaces. And nothing here can stop a simulation.
  let text = verilog.replace(/[\u00a0\u200b\ufeff]/g, ' ').replace(/\$(finish|stop)\b/g, '$$write');
  for (const { start, code } of modulesOf(text).filter(({ isTestBench }) => isTestBench))
    text = text.slice(0, start) + blank(code) + text.slice(start + code.length);
  const lines = text.split('\n');
  const parts = splitFiles(verilog).map(({ name, line }, index, all) => ({
    name: baseName(name),
    file: `part${index}.sv`,
    text: '\n'.repeat(line - 1) + lines.slice(line - 1, (all[index + 1]?.line ?? Infinity) - 1).join('\n'),
  }));
  const included = new Set<string>();
  const files = parts.map(({ file, text: part }) => {
    const linked = part.replace(
      /^([ \t]*`include\s*)"([^"\n]+)"/gm,
      (line, directive: string, name: string) => {
        const target = parts.find((other) => other.name === baseName(name))?.file;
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
    return `read_verilog -sv -noblackbox -defer ${roots.join(' ')}\nhierarchy -check -top ${top}${changes}`;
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
  // An array's initial values must be constants by then.
  'opt_expr -keepdc',
  'memory_collect',
  'memory_map',
  'bwmuxmap',
  'demuxmap',
  'dffunmap',
  'opt_expr -keepdc',
  'opt_clean',
  // Slang tests each condition of an if chain twice.
  'opt_muxtree',
  'opt_expr -keepdc',
  'wreduce -keepdc',
  'opt_clean',
].join('\n');

/** The classic front end merges the two sides of an assignment, so its drivers are counted on a copy with buffers. */
const CLASSIC_CHECK =
  'design -push-copy; proc -noopt; insbuf; flatten; tee -q -o buffered.txt check; design -pop';

/** Later passes take minutes over a huge wire. */
const WIDTH_CHECK = `select -assert-none s:${MOST_WIRE_BITS + 1}:${2 ** 30}`;

/** What to add to a message of Yosys, or with `$&` left out, what to say in its place. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^Unknown module.*|.*No such file or directory\.$/, '$& Open its file together with the others.'],
  [/^Cannot assign to a net within a procedural.*/, '$& Declare it as reg or logic.'],
  [
    /^Unroll limit of (\d+).*/,
    'This loop does not end within $1 rounds. In hardware a loop needs a fixed count, and a counter wide enough to reach it.',
  ],
  [
    /^Assertion failed: selection is not empty: s:.*/,
    `A wire or array has more than ${countText(MOST_WIRE_BITS)} bits, which is the limit. Use a smaller width.`,
  ],
  [
    /^Mixing of implicit and edge sensitivity\./,
    'This list has both edges and levels. Give every signal in it posedge or negedge, or none.',
  ],
  [
    /^Non-edge sensitivity on a signal.*/,
    'This block is taken as always @*, as in synthesis. A simulator differs if its list leaves out a signal that it reads.',
  ],
];

/** It is good Verilog to leave a register out of an asynchronous reset. */
const NEEDLESS = /^asynchronous load value missing/;

function sentence(message: string): string {
  const plain = `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/(?<![.?])$/, '.')}`;
  return ADVICE.reduce((text, [pattern, advice]) => text.replace(pattern, advice), plain);
}

function diagnosticsOf({ files }: YosysRun, severity: RegExp): Finding[] {
  const all = JSON.parse(files['d.json'] || '[]') as {
    severity: string;
    message: string;
    location?: string;
  }[];
  const findings = all
    .filter((diagnostic) => severity.test(diagnostic.severity) && !NEEDLESS.test(diagnostic.message))
    .map(({ message, location }) => ({ message: sentence(message), place: placeOf(location) }));
  // A module's fault comes once for each of its instances.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()].slice(
    0,
    MOST_FINDINGS,
  );
}

export function refusalOf(run: YosysRun): Refusal {
  const line =
    run.log.split('\n').find((text) => text.includes('ERROR: ')) ?? 'Yosys stopped without a reason';
  const logged = { message: sentence(line.split('ERROR: ').at(-1) ?? ''), place: placeOf(line) };
  const [first = logged, ...others] = errorsOf(run);
  return Refusal.of({ field: 'verilog', ...first, others });
}

function errorsOf(run: YosysRun): Finding[] {
  return diagnosticsOf(run, /error|fatal/);
}

type Attempt = YosysRun & { readonly frontend: Frontend };
type Reader = (kind: Frontend['kind'], verilog: string) => Promise<Attempt>;

/** The first front end that takes the text. */
async function firstReading(read: Reader, verilog: string): Promise<Attempt> {
  const modern = await read('systemverilog', verilog);
  if (modern.ok) return modern;
  const errors = errorsOf(modern);
  // Older Verilog may use a name, such as bit, that is now a keyword.
  if (errors.some(({ message }) => /^Expected/.test(message)) && !/\balways_(ff|comb)\b/.test(verilog)) {
    const old = await read('verilog', verilog);
    if (old.ok) return old;
    if (errorsOf(old).length < errors.length && !/\b(logic|typedef)\b/.test(verilog)) throw refusalOf(old);
  }
  // The classic front end overlooks real faults, so it only takes what slang calls unsupported.
  if (errors.every(({ message }) => /not supported|unsupported/i.test(message))) {
    const classic = await read('classic', verilog);
    if (classic.ok) return classic;
  }
  throw refusalOf(modern);
}

/** Slang makes a loop of a latch in always_comb, or of one that is written as `r = r`. Those are read again. */
async function readingOf(
  read: Reader,
  verilog: string,
  netlistOf: (run: Attempt) => Netlist,
): Promise<[Attempt, Netlist]> {
  const run = await firstReading(read, verilog);
  try {
    return [run, netlistOf(run)];
  } catch (error) {
    if (!(error instanceof HoldingLoop)) throw error;
    for (const kind of new Set([run.frontend.kind, 'classic'] as const)) {
      const again = await read(kind, verilog.replace(/\balways_comb\b/g, 'always @(*)'));
      const netlist = again.ok && orProblem(() => netlistOf(again));
      if (netlist && !isProblem(netlist)) return [again, netlist];
    }
    throw error;
  }
}

/** Throws a Refusal that names the line at fault. */
export async function elaborate(request: Request, yosys: Yosys): Promise<Elaborated> {
  const { verilog } = request;
  refuseOtherLanguage(verilog);
  refuseTooMany(verilog);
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

  const read: Reader = async (kind, text) => {
    const frontend = { kind, ...filesOf(text) };
    const script = [
      readScript(frontend, top.name, settings),
      WIDTH_CHECK,
      ...(kind === 'classic' ? [CLASSIC_CHECK] : []),
      FLATTEN_SCRIPT,
      'write_json netlist.json',
    ];
    return { ...(await yosys(script.join('\n'), frontend.files, MOST_SECONDS)), frontend };
  };
  const finder = new SignalFinder(verilog, top.name);
  const reportOf = ({ files }: YosysRun): string => files['buffered.txt'] ?? files['check.txt'] ?? '';
  const [run, flat] = await readingOf(read, verilog, (attempt) => {
    refuseSecondDrivers(reportOf(attempt), finder);
    return readNetlist(attempt.files['netlist.json'] ?? '', top.name);
  });
  // Yosys does not keep the ports in the order of the source.
  const order = wordOrderOf(top);
  const netlist = { ...flat, ports: sort(flat.ports, ({ name }) => order.get(name)) };
  const warnings = [
    ...latchesOf(netlist, finder),
    ...undrivenOf(reportOf(run), netlist, finder),
    ...diagnosticsOf(run, /warning/),
  ];
  return {
    netlist,
    frontend: run.frontend,
    modules: topModules(modules).map(({ name }) => name),
    parameters,
    widthParameter,
    width: (widthParameter && (request.width ?? (written ? Number(written) : undefined))) || undefined,
    warnings: warnings.slice(0, MOST_FINDINGS),
  };
}
