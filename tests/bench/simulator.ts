import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { max, median, transpose } from 'd3-array';
import { build } from 'vite';
import { buildNative } from './native';

const ROUNDS = 9;
const P256 = {
  curve: 'secp256r1',
  k: `0x${'a'.repeat(64)}`,
  formulas: 'javeed',
  method: 'daa',
  design: 'r4pim',
};
/** Each with the least that it should be of native Verilator's speed. */
const RACES = [
  ['P-256 on 4 × r4pim', 'core', { ...P256, muls: '4' }, 2],
  ['P-256 on 1 × r4pim', 'core', { ...P256, muls: '1' }, 2],
  ['P-256 on a lean core of 4 × r4pim', 'core', { ...P256, machine: 'lean', muls: '4' }, 2],
  ['1 MB through SHA3-256', 'hash', { function: 'sha3' }, 1],
  ['The processor at 192 bits', 'system', { split: 'software', curve: 'secp192r1', k: '45' }, 1],
];
/** The slowest multiplier and formulas, with the largest field and scalar. */
const LONGEST = {
  curve: 'secp521r1',
  k: '2^1024-1',
  formulas: 'complete',
  method: 'da',
  design: 'cios',
  muls: '1',
};

/** A page of the app's origin that holds only the probe. */
export async function openProbe(browser, address) {
  const lib = { entry: 'tests/bench/probe.ts', name: 'probe', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/probe', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${address}probe`);
  await page.addScriptTag({ content: output[0].code });
  return { page, run: (...args) => page.evaluate((given) => globalThis.probe.run(...given), args) };
}

/** Takes turns between some runs, so that a busy moment slows them alike. Gives each one's median. */
async function sideBySide(...runs) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([]);
    for (const run of runs) rounds[round].push(await run());
  }
  return transpose(rounds).map((times) => ({ cycles: times[0].cycles, ms: median(times, ({ ms }) => ms) }));
}

async function againstNative(run, [name, kind, fields, least]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-bench-'));
  try {
    const [wasm, native] = await sideBySide(() => run(fields, kind), await buildNative(kind, fields, folder));
    if (wasm.cycles !== native.cycles)
      throw new Error(`Wasm took ${wasm.cycles} cycles, and native ${native.cycles}.`);
    const rate = ({ cycles, ms }) => (cycles / ms / 1000).toFixed(2);
    const ratio = native.ms / wasm.ms;
    return {
      measure: `${name}, against native`,
      result: `${ratio.toFixed(2)}× (${rate(wasm)} against ${rate(native)} M cycles/s)`,
      target: `at least ${least}×`,
      met: ratio >= least,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function seeking({ page, run }) {
  const [{ ms }] = await sideBySide(() => run({ ...P256, muls: '4' }));
  // The same cycles each round, so that a pause of the machine does not pass for a slow seek.
  const rounds = await page.evaluate(
    (length) => Array.from({ length }, () => globalThis.probe.seekTimes(200)),
    ROUNDS,
  );
  const slowest = max(transpose(rounds), (times) => median(times));
  return {
    measure: 'The slowest of 200 seeks',
    result: `1/${Math.floor(ms / slowest)} of the run (${slowest.toFixed(1)} ms)`,
    target: 'at most 1/50',
    met: slowest <= ms / 50,
  };
}

async function scaling(run) {
  const withDigits = (count) => () => run({ ...P256, muls: '4', method: 'da', k: `0x${'a'.repeat(count)}` });
  const [short, long] = await sideBySide(withDigits(25), withDigits(250));
  const ratio = (10 * (long.ms / long.cycles)) / (short.ms / short.cycles);
  return {
    measure: 'Ten times the cycles',
    result: `${ratio.toFixed(1)}× the time`,
    target: 'at most 11×',
    met: ratio <= 11,
  };
}

async function memory({ page, run }) {
  const { cycles } = await run(LONGEST);
  const session = await page.context().newCDPSession(page);
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const megabytes = (usedSize + backingStorageSize) / 1e6;
  return {
    measure: `Memory after ${(cycles / 1e6).toFixed(1)} M cycles`,
    result: `${megabytes.toFixed(0)} MB`,
    target: 'under 200 MB',
    met: megabytes < 200,
  };
}

export async function* simulatorBenchmarks(browser, address) {
  const probe = await openProbe(browser, address);
  for (const race of RACES) yield await againstNative(probe.run, race);
  yield await seeking(probe);
  yield await scaling(probe.run);
  await probe.page.close();
  yield await memory(await openProbe(browser, address));
}
