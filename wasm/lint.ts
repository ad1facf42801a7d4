// npm run lint:rtl   Verilator's full lint on every model's RTL, and on the core at its smallest
import { execFileSync } from 'node:child_process';
import { modelSpecs, type ModelSpec } from './models';
import { ROOT, rtlFiles } from './sources';
import { toolchainEnvironment } from './toolchain';

const SMALLEST_CORE = [
  '-GWidth=5',
  '-GMuls=1',
  '-GRegisters=12',
  '-GScalarWidth=5',
  "-GGateClocks=1'b0",
  "-GDivider=1'b0",
];

const env = toolchainEnvironment();
const specs = modelSpecs();

function lint({ top, settings, sources }: ModelSpec, overrides: readonly string[]): void {
  execFileSync(
    'verilator',
    ['--lint-only', '-Wall', '--quiet', '--top', top, ...settings, ...overrides, ...sources],
    {
      cwd: ROOT,
      env,
      stdio: 'inherit',
    },
  );
}

for (const spec of specs) {
  lint(spec, []);
  if (spec.file.endsWith('-32.wasm')) lint(spec, spec.top === 'core' ? SMALLEST_CORE : ['-GWidth=5']);
}

const linted = new Set(specs.flatMap(({ sources }) => sources));
const unused = [...rtlFiles().values()].filter((file) => !linted.has(file));
if (unused.length > 0) throw new Error(`No model uses ${unused.join(', ')}`);
console.log(`${linted.size} RTL files are clean.`);
