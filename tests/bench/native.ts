// The same run under native Verilator, which is given the inputs that the simulator's host gave its model.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { localModels } from '../../scripts/localModels';
import { modelSpecs, withProcessor } from '../../wasm/models';
import { ROOT, rtlClosure } from '../../wasm/sources';
import { toolchainEnvironment } from '../../wasm/toolchain';
import { findDesign } from '../../web/catalog/designs';
import { readCoreConfig } from '../../web/config/core';
import { bitLength } from '../../web/math/field';
import { coreJob } from '../../web/sim/core/run';
import { ModelStore } from '../../web/sim/models';
import { RUNS } from './runs';

const FLAGS =
  '--cc --exe --build -j 2 -O3 --x-assign fast --x-initial fast --no-timing --no-assert -Wno-fatal -Wno-lint --prefix Vtop';
const [START_TIMING, CLOCK, SETTLE] = [~2, ~1, ~0];
const IS_DONE = { core: '!top.busy_o', hash: 'top.last_o', system: 'top.trap_o' };

/** As harness.cpp reads them. */
async function recordSteps(kind, fields) {
  const recorded = { file: '', ports: [], steps: [] };
  const { ports, steps } = recorded;
  class Recording extends ModelStore {
    async openFile(file) {
      const model = await super.openFile((recorded.file = file));
      const [drive, clock] = [model.drive.bind(model), model.clock.bind(model)];
      model.drive = (inputs) => {
        drive(inputs);
        // These only tell the simulator when to look.
        if ('function_start_i' in inputs) return;
        for (const [port, value] of Object.entries(inputs)) {
          if (!ports.includes(port)) ports.push(port);
          const words = Array.from({ length: Math.ceil(bitLength(BigInt(value)) / 32) }, (_, index) =>
            Number(BigInt.asUintN(32, BigInt(value) >> BigInt(32 * index))),
          );
          steps.push(ports.indexOf(port), words.length, ...words);
        }
        steps.push(SETTLE);
      };
      model.clock = (...limits) => {
        const cycles = clock(...limits);
        steps.push(CLOCK, cycles);
        return cycles;
      };
      // The same steps as the model's own, one at a time so that they are recorded.
      model.stream = (port, ready, words, limit) => {
        if (!model.readSmall(ready)) return { cycles: model.clock(limit, ready), passed: [] };
        model.clock();
        model.drive({ [port]: words[0] });
        return { cycles: 1, passed: [0] };
      };
      model.drive({ rst_ni: 0 });
      model.reset();
      return model;
    }
  }
  const finish = await RUNS[kind](fields, new Recording(localModels.read));
  steps.push(START_TIMING);
  finish();
  return recorded;
}

/** A core with exactly this configuration's parameters, where the app's model serves many. */
function exactCore(fields) {
  const config = readCoreConfig(fields);
  const job = coreJob(config);
  const { module } = findDesign(config.design);
  const bits = bitLength(job.p);
  const top = config.machine ? 'lean_core' : 'core';
  const parameters = {
    Width: bits,
    Muls: config.muls,
    Registers: job.program.registerCount,
    ScalarWidth: bits + 2,
    Fermat: "1'b0",
  };
  const settings = Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`);
  return { top, settings: [...settings, `-DMULTIPLIER=${module}`], sources: rtlClosure([module, top]) };
}

/** Builds the design, and returns a function that times one run. */
export async function buildNative(kind, fields, folder) {
  const { file, ports, steps } = await recordSteps(kind, fields);
  const { top, settings, sources } =
    kind === 'core' ? exactCore(fields) : withProcessor(modelSpecs().find((spec) => spec.file === file));
  const at = (name) => path.join(folder, name);
  writeFileSync(at('steps'), Uint32Array.from(steps));
  writeFileSync(
    at('ports.inc'),
    `static const Port kPorts[] = {${ports.map((port) => `{&top.${port}, sizeof(top.${port})}`).join(', ')}};
static bool isDone() { return ${IS_DONE[kind]}; }\n`,
  );
  const env = toolchainEnvironment();
  const args = [
    ...FLAGS.split(' '),
    ...['--top', top, '-Mdir', folder, '-CFLAGS', `-I${folder}`, '-MAKEFLAGS', 'OPT_FAST=-O3 OPT_GLOBAL=-O3'],
    ...settings,
    // Native Verilator need keep no signal readable.
    ...sources.filter((source) => !source.endsWith('.vlt')),
    path.join(ROOT, 'tests/bench/harness.cpp'),
  ];
  execFileSync('verilator', args, { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'inherit'] });
  return () => JSON.parse(execFileSync(at('Vtop'), [at('steps')], { env, encoding: 'utf8' }));
}
