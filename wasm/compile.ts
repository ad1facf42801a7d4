import { execFile } from 'node:child_process';
import { mkdtemp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { clockLogic } from './clockLogic';
import type { ModelSpec } from './models';
import { withoutWideBranches } from './multiplexers';
import { ROOT } from './sources';
import { TOOLCHAIN_DIR, toolchainEnvironment } from './toolchain';
import { withVectors } from './vectors';

const VERILATOR_FLAGS =
  '--cc -O3 --x-assign fast --x-initial fast --no-timing --no-assert --flatten -fno-ico-change-detect --prefix Vtop';
const COMPILE_FLAGS = '-std=c++17 -O3 -msimd128 -fno-exceptions -w -DVL_IGNORE_UNKNOWN_ARCH -DNDEBUG';
// This Emscripten's own Binaryen is too old for an -O3 link, so wasm-opt runs as a step of its own.
const LINK_FLAGS = '-O1 -msimd128 -sSTANDALONE_WASM --no-entry -sINITIAL_MEMORY=1MB -sSTACK_SIZE=256KB';
const OPTIMISE_FLAGS =
  '-O2 --strip-debug --strip-producers --detect-features --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int';

async function run(tool: string, flags: string, args: readonly string[]): Promise<void> {
  await promisify(execFile)(tool, [...flags.split(' '), ...args], { cwd: ROOT, env: toolchainEnvironment() });
}

function observationRules({ top, observed }: ModelSpec): string {
  const targets = observed === 'all' ? [['*', '*']] : observed.map((signal) => [top, signal]);
  return [
    '`verilator_config',
    ...targets.map(([module, signal]) => `public_flat_rd -module "${module}" -var "${signal}"`),
    '',
  ].join('\n');
}

function strideOf(bits: number): number {
  if (bits <= 8) return 1;
  return bits <= 16 ? 2 : 4 * Math.ceil(bits / 32);
}

/** Lists the ports and readable signals that Verilator's header declares, under their names in the RTL. */
function signalTable(header: string, { top, observed }: ModelSpec): string {
  const rows = new Map<string, string>();
  const add = (name: string, member: string, highBit: string): void => {
    const bits = Number(highBit) + 1;
    if (!rows.has(name)) rows.set(name, `SIGNAL("${name}", ${member}, ${bits}, ${strideOf(bits)})`);
  };
  for (const [, port = '', high = ''] of header.matchAll(/VL_(?:IN|OUT)\w*\((\w+),(\d+),/g))
    add(port, port, high);
  const inner = new RegExp(`/\\*(\\d+):0\\*/(?:, \\d+>)? (${top}__DOT__(\\w+));`, 'g');
  for (const [, high = '', member = '', mangled = ''] of header.matchAll(inner)) {
    const name = mangled.replaceAll('__DOT__', '.').replaceAll('__BRA__', '[').replaceAll('__KET__', ']');
    if (observed === 'all' ? !name.includes('__V') : observed.includes(name)) add(name, member, high);
  }
  return [...rows.values(), ''].join('\n');
}

/** Lists the registers, whose names end in `_q`. The program store is left out, since no run writes to it. */
function registerTable(header: string): string {
  const members = header.match(/\w+_q(?=;)/g) ?? [];
  return members
    .filter((member) => !/__V|u_program/.test(member))
    .map((member) => `REGISTER(${member})\n`)
    .join('');
}

/** SystemVerilog → C++ → WebAssembly. The same inputs give the same bytes. */
export async function compileModel(spec: ModelSpec): Promise<Buffer> {
  const work = await mkdtemp(path.join(tmpdir(), 'fieldscope-model-'));
  const at = (file: string): string => path.join(work, file);
  try {
    await writeFile(at('observe.vlt'), observationRules(spec));
    await run('verilator', VERILATOR_FLAGS, [
      '-Mdir',
      work,
      '--top',
      spec.top,
      ...spec.settings,
      at('observe.vlt'),
      ...spec.sources,
    ]);

    const generated = (await readdir(work)).filter((file) =>
      /^Vtop_+(024root|ConstPool)__\d.*\.cpp$/.test(file),
    );
    const code = await Promise.all(generated.sort().map((file) => readFile(at(file), 'utf8')));
    const header = await readFile(at('Vtop___024root.h'), 'utf8');
    const design = code.join('\n');
    await writeFile(at('design.inc'), withVectors(withoutWideBranches(design), header) + clockLogic(design));
    await writeFile(at('signals.inc'), signalTable(header, spec));
    await writeFile(at('registers.inc'), registerTable(header));

    const include = path.join(TOOLCHAIN_DIR, 'share/verilator/include');
    const includes = [work, include, path.join(include, 'vltstd')].map((folder) => `-I${folder}`);
    await run('em++', COMPILE_FLAGS, [...includes, '-c', 'wasm/bridge.cpp', '-o', at('model.o')]);
    await run('em++', LINK_FLAGS, [at('model.o'), '-o', at('linked.wasm')]);
    await run('wasm-opt', OPTIMISE_FLAGS, [at('linked.wasm'), '-o', at('model.wasm')]);
    return await readFile(at('model.wasm'));
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
