import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, rtlClosure } from '../../wasm/sources';
import { toolchainEnvironment } from '../../wasm/toolchain';
import { findDesign } from '../../web/catalog/designs';
import { readCoreConfig } from '../../web/config/core';
import { bitLength } from '../../web/math/field';
import { coreJob } from '../../web/sim/core/run';

const FLAGS =
  '--cc --exe --build -j 2 -O3 --x-assign fast --x-initial fast --no-timing --no-assert --top core';

/** Verilator keeps a port of over 64 bits as an array of words. */
function assignment([port, value]) {
  if (typeof value !== 'bigint') return `core.${port} = ${value};`;
  const wordAt = (index) => `${BigInt.asUintN(32, value >> BigInt(32 * index))}u`;
  const words = Array.from({ length: Math.ceil(bitLength(value) / 32) }, (_, index) => wordAt(index));
  return `core.${port} = {{${words.join(', ')}}};`;
}

function loader({ program, image, p, inputs, scalar }) {
  const pulse = (strobe, values) =>
    `${Object.entries(values).map(assignment).join(' ')} core.${strobe} = 1; core.eval(); tick(); core.${strobe} = 0; core.eval();`;
  return [
    'static void load() {',
    'tick(); core.rst_ni = 1;',
    ...image.code.map((word, address) => pulse('write_code_i', { address_i: address, code_i: word })),
    ...image.exits.map((word, address) => pulse('write_exit_i', { address_i: address, exit_i: word })),
    pulse('write_field_i', { n_i: bitLength(p), p_i: p }),
    ...[...inputs].map(([name, value]) =>
      pulse('write_register_i', { register_i: program.homes.get(name), value_i: value }),
    ),
    pulse('start_i', { scalar_i: scalar.value, first_bit_i: scalar.firstBit, last_bit_i: scalar.lastBit }),
    '}',
  ].join('\n');
}

/** Builds the core with exactly this configuration's parameters, and returns a function that times one run. */
export function buildNative(fields, folder) {
  const config = readCoreConfig(fields);
  const job = coreJob(config);
  const { module } = findDesign(config.design);
  const bits = bitLength(job.p);
  const parameters = {
    Width: bits,
    Muls: config.muls,
    Registers: job.program.registerCount,
    ScalarWidth: bits + 2,
    Fermat: "1'b0",
  };
  writeFileSync(path.join(folder, 'job.inc'), loader(job));
  const env = toolchainEnvironment();
  const args = [
    ...FLAGS.split(' '),
    ...[
      '-Mdir',
      folder,
      '-CFLAGS',
      `-I${folder}`,
      '-MAKEFLAGS',
      'OPT_FAST=-O3 OPT_GLOBAL=-O3',
      `-DMULTIPLIER=${module}`,
    ],
    ...Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`),
    ...rtlClosure([module, 'core']),
    path.join(ROOT, 'tests/bench/harness.cpp'),
  ];
  execFileSync('verilator', args, { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'inherit'] });
  return () => JSON.parse(execFileSync(path.join(folder, 'Vcore'), { env, encoding: 'utf8' }));
}
