import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../wasm/sources';
import { toolchainEnvironment } from '../wasm/toolchain';
import { overtimeRefusal, type Yosys } from '../web/netlist/yosys';
import { SynthesisError } from './job';

export interface Tool {
  readonly command: string;
  /** What to do when the command is missing. */
  readonly install: string;
  readonly environment?: () => NodeJS.ProcessEnv;
}

export const YOSYS: Tool = {
  command: 'yosys',
  install: "Delete the toolchain's folder and run this again to reinstall it.",
  environment: toolchainEnvironment,
};

/** Runs a tool to its end and returns what it printed. */
export function runTool(tool: Tool, args: readonly string[], directory?: string): string {
  const run = spawnSync(tool.command, args, { cwd: directory, env: tool.environment?.(), encoding: 'utf8' });
  if (run.error !== undefined) {
    if ((run.error as NodeJS.ErrnoException).code !== 'ENOENT') throw run.error;
    throw new SynthesisError(`"${tool.command}" is not on the PATH. ${tool.install}`);
  }
  if (run.signal)
    throw new SynthesisError(`${tool.command} was ended by ${run.signal}.\n${run.stdout}${run.stderr}`);
  if (run.status !== 0) throw new SynthesisError(`${tool.command} failed:\n${run.stdout}${run.stderr}`);
  return run.stdout;
}

export function yosysVersion(): string {
  return runTool(YOSYS, ['-V']).split(' ')[1] ?? '';
}

/**
 * Does some work in a fresh folder that holds these sources and files. Yosys names cells after their
 * source, and names steer ABC, so relative paths keep the result the same anywhere.
 */
export function inWorkFolder<Result>(
  sources: readonly string[],
  files: Readonly<Record<string, string>>,
  work: (directory: string) => Result,
): Result {
  const directory = mkdtempSync(path.join(tmpdir(), 'fieldscope-synth-'));
  try {
    for (const source of sources) cpSync(path.join(ROOT, source), path.join(directory, source));
    for (const [file, text] of Object.entries(files)) writeFileSync(path.join(directory, file), text);
    return work(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

/** The pinned Yosys, for the code that the page runs on its own. */
export const nativeYosys: Yosys = (script, files, seconds) =>
  Promise.resolve().then(() =>
    inWorkFolder([], { ...files, 'script.ys': script }, (cwd) => {
      const run = spawnSync(YOSYS.command, ['-Q', '-T', '-s', 'script.ys'], {
        cwd,
        env: toolchainEnvironment(),
        encoding: 'utf8',
        timeout: 1000 * seconds,
        maxBuffer: Infinity,
      });
      if (run.error)
        throw (run.error as NodeJS.ErrnoException).code === 'ETIMEDOUT'
          ? overtimeRefusal(seconds)
          : run.error;
      const texts = readdirSync(cwd).map(
        (name) => [name, readFileSync(path.join(cwd, name), 'utf8')] as const,
      );
      return { ok: run.status === 0, log: run.stdout + run.stderr, files: Object.fromEntries(texts) };
    }),
  );
