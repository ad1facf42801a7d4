import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../../wasm/sources';
import { toolchainEnvironment } from '../../wasm/toolchain';
import { SynthesisError } from '../job';
import { runTool, type Tool } from '../tools';
import { readLibrary, type Library } from './library';
import { readNetlist, type Netlist, type YosysModule } from './netlist';
import { ABC_CONSTRAINTS, FILES, RECIPE, timingScript, yosysScript } from './recipe';

const DEBIAN_LIBERTY = '/usr/share/qflow/tech/osu018/osu018_stdcells.lib';

const YOSYS: Tool = {
  command: 'yosys',
  install: 'Delete the toolchain\'s folder and run "npm run synth" again to reinstall it.',
  environment: toolchainEnvironment,
};
const OPENSTA: Tool = { command: 'sta', install: 'Install OpenSTA (on Debian: apt install opensta).' };

/** A module mapped to the library's cells, and timed. */
export interface Mapping {
  readonly library: Library;
  readonly netlist: Netlist;
  readonly periodNs: number;
  readonly tools: Record<string, string>;
}

function readLiberty(): string {
  const file = process.env.FIELDSCOPE_OSU018 ?? DEBIAN_LIBERTY;
  if (existsSync(file)) return readFileSync(file, 'utf8');
  throw new SynthesisError(
    `There is no cell library at ${file}. Install it (on Debian: apt install qflow-tech-osu018), ` +
      'or set FIELDSCOPE_OSU018 to the path of osu018_stdcells.lib.',
  );
}

/** OpenSTA exits with 0 whatever happens, so anything but the one expected line is a failure. */
export function periodFromReport(report: string): number {
  const slack = /^worst slack (-?[\d.]+)$/.exec(report.trim())?.[1];
  if (slack === undefined) throw new SynthesisError(`OpenSTA did not time the netlist cleanly:\n${report}`);
  return RECIPE.trialPeriodNs - Number(slack);
}

export function mapToCells(module: string, sources: readonly string[], bits: number): Mapping {
  const liberty = readLiberty();
  const tools = {
    OpenSTA: runTool(OPENSTA, ['-version']).trim(),
    Yosys: runTool(YOSYS, ['-V']).split(' ')[1] ?? '',
    'osu018_stdcells.lib': `sha256 ${createHash('sha256').update(liberty).digest('hex').slice(0, 16)}`,
  };
  // Yosys names cells after their source, and names steer ABC: relative paths keep the result the same anywhere.
  const directory = mkdtempSync(path.join(tmpdir(), 'fieldscope-synth-'));
  const inside = (file: string): string => path.join(directory, file);
  try {
    for (const source of sources) cpSync(path.join(ROOT, source), inside(source));
    writeFileSync(inside(FILES.liberty), liberty);
    writeFileSync(inside(FILES.constraints), ABC_CONSTRAINTS);
    writeFileSync(inside('map.ys'), yosysScript(module, sources, bits));
    writeFileSync(inside('time.tcl'), timingScript(module));
    runTool(YOSYS, ['-q', '-s', 'map.ys'], directory);
    const periodNs = periodFromReport(runTool(OPENSTA, ['-no_splash', '-exit', 'time.tcl'], directory));
    const { modules } = JSON.parse(readFileSync(inside(FILES.json), 'utf8')) as {
      modules: Record<string, YosysModule>;
    };
    const library = readLibrary(liberty);
    return { library, netlist: readNetlist(modules[module] as YosysModule, library), periodNs, tools };
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
