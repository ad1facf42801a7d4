import { spawnSync } from 'node:child_process';
import { toolchainEnvironment } from '../wasm/toolchain';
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
  if (run.status !== 0) throw new SynthesisError(`${tool.command} failed:\n${run.stdout}${run.stderr}`);
  return run.stdout;
}
