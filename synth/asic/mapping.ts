import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { shortHash, sourceHash } from '../../wasm/sources';
import { SynthesisError, type RunOptions } from '../job';
import { YOSYS, inWorkFolder, runTool, yosysVersion, type Tool } from '../tools';
import { cacheNetlist, cachedNetlist, type TimedModule } from './cache';
import { readLibrary, type Library } from '../../web/gates/library';
import { moduleIn, type YosysModule } from '../../web/gates/module';
import { readNetlist, type Netlist } from '../../web/gates/netlist';
import { DEBIAN_LIBERTY, FILES } from '../../web/gates/scripts';
import { checkMapped, likelyCells } from '../../web/gates/size';
import { generatedFiles, scriptsFor, type Build } from '../../web/export/synthesis';
import { generatedCode, RECIPE } from './recipe';

const OPENSTA: Tool = { command: 'sta', install: 'Install OpenSTA (on Debian: apt install opensta).' };

/** A module mapped to the library's cells, and timed. */
export interface Mapping {
  readonly library: Library;
  readonly module: YosysModule;
  /** Read on first use, since it refuses cells that cannot be simulated. */
  readonly netlist: Netlist;
  readonly periodNs: number;
  readonly technology: string;
  readonly unitGate: string;
  readonly tools: Record<string, string>;
}

export function readLiberty(other?: string): string {
  if (other !== undefined) {
    if (!existsSync(other)) throw new SynthesisError(`--liberty names ${other}, which does not exist.`);
    return readFileSync(other, 'utf8');
  }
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

function mapAndTime(build: Build, sources: readonly string[], files: Record<string, string>): TimedModule {
  return inWorkFolder(sources, files, (directory) => {
    runTool(YOSYS, ['-q', '-s', FILES.mapping], directory);
    const module = moduleIn(readFileSync(path.join(directory, FILES.json), 'utf8'), build.module);
    checkMapped(module);
    const periodNs = periodFromReport(runTool(OPENSTA, ['-no_splash', '-exit', FILES.timing], directory));
    return { module, periodNs };
  });
}

export function mapToCells(
  build: Build,
  sources: readonly string[],
  { reuse, library: other }: RunOptions,
): Mapping {
  const liberty = readLiberty(other?.file);
  const name = other ? path.basename(other.file) : 'osu018_stdcells.lib';
  const { drivingCell, unitGate } = other ?? RECIPE;
  const scripts = scriptsFor(build, sources, other?.drivingCell);
  const tools = {
    OpenSTA: runTool(OPENSTA, ['-version']).trim(),
    Yosys: yosysVersion(),
    [name]: `sha256 ${shortHash(liberty)}`,
  };
  const library = readLibrary(liberty);
  // A wrong name is better told now than by Yosys.
  for (const [option, cell, role] of [
    ['--driver', drivingCell, 'drivingCell'],
    ['--gate', unitGate, 'unitGate'],
  ] as const) {
    if (library.names.includes(cell)) continue;
    const likely = likelyCells(library)[role];
    const hint = likely === undefined ? '' : `, such as ${option} ${likely}`;
    throw new SynthesisError(`The library has no cell named ${cell}. Name its own with ${option}${hint}.`);
  }
  const key = `${build.module}-${sourceHash(sources, [tools, scripts, ...generatedCode(build)])}`;
  let timed = reuse ? cachedNetlist(key) : undefined;
  if (timed === undefined) {
    timed = mapAndTime(build, sources, { [FILES.liberty]: liberty, ...scripts, ...generatedFiles(build) });
    cacheNetlist(key, timed);
  }
  const { module, periodNs } = timed;
  let netlist: Netlist | undefined;
  return {
    library,
    module,
    get netlist() {
      return (netlist ??= readNetlist(module, library));
    },
    periodNs,
    technology: other ? name : RECIPE.technology,
    unitGate,
    tools,
  };
}
