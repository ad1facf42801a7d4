import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { ROOT } from './sources';

const ENVIRONMENT_FILE = path.join(ROOT, 'wasm/environment.yml');
const environment = readFileSync(ENVIRONMENT_FILE, 'utf8');

/** Outside the project, since it is 3 GB and every checkout can share it. */
export const TOOLCHAIN_DIR =
  process.env.FIELDSCOPE_TOOLCHAIN ?? path.join(homedir(), '.cache/fieldscope/toolchain');

export function pinnedVersion(tool: 'verilator' | 'emscripten' | 'yosys'): string {
  const version = new RegExp(`- ${tool}=(\\S+)`).exec(environment)?.[1];
  if (version === undefined) throw new Error(`wasm/environment.yml does not pin ${tool}`);
  return version;
}

function install(): void {
  console.log(`Installing the pinned toolchain in ${TOOLCHAIN_DIR} (3 GB, once)`);
  try {
    execFileSync(
      'micromamba',
      ['create', '--yes', '--quiet', '--prefix', TOOLCHAIN_DIR, '--file', ENVIRONMENT_FILE],
      {
        stdio: 'inherit',
      },
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Error(
      'The toolchain is installed with micromamba, which is not on the PATH. Install it and try again.',
      {
        cause: error,
      },
    );
  }
}

/** Installs the pinned tools if they are missing, and returns the environment to run them in. */
export function toolchainEnvironment(): NodeJS.ProcessEnv {
  const stamp = path.join(TOOLCHAIN_DIR, 'fieldscope.yml');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== environment) {
    install();
    writeFileSync(stamp, environment);
  }
  return {
    ...process.env,
    CONDA_PREFIX: TOOLCHAIN_DIR,
    PATH: [path.join(TOOLCHAIN_DIR, 'bin'), process.env.PATH].join(path.delimiter),
  };
}
