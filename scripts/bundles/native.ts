import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { toolchainEnvironment } from '../../wasm/toolchain';
import { itemAt } from '../../web/math/lists';

export interface Outcome {
  readonly passed: boolean;
  readonly output: string;
}

const DAY_MS = 86_400_000;
// These runs are short, so optimising would take longer than it saves.
const environment = { ...toolchainEnvironment(), MAKEFLAGS: 'OPT_FAST=-O0 OPT_GLOBAL=-O0' };

export function unpack(zip: Uint8Array, folder: string): void {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    const file = path.join(folder, ...name.split('/').slice(1));
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

/** Verilator's runtime is the same for every design, and most of a build. A later date keeps make off it. */
export function shareRuntime(built: string, folder: string): void {
  const [from, to] = [path.join(built, 'obj_dir'), path.join(folder, 'obj_dir')];
  const tomorrow = new Date(Date.now() + DAY_MS);
  mkdirSync(to);
  for (const file of readdirSync(from).filter((name) => /^verilated.*\.o$/.test(name))) {
    copyFileSync(path.join(from, file), path.join(to, file));
    utimesSync(path.join(to, file), tomorrow, tomorrow);
  }
}

/** One of the commands that the bundle's README gives, word for word. */
export function readmeCommand(folder: string, index: number): string {
  return itemAt(
    readFileSync(path.join(folder, 'README.md'), 'utf8').match(/(?<=^ {4})verilator .*/gm) ?? [],
    index,
  );
}

export async function shell(command: string, folder: string): Promise<Outcome> {
  const child = spawn(command, { cwd: folder, env: environment, shell: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += String(chunk)));
  await once(child, 'close');
  return { passed: child.exitCode === 0, output };
}
