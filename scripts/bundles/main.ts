// Builds exported bundles under native Verilator, and demands the Wasm model's result in its cycles.
// Links given as arguments take the place of the usual ones.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT, rtlFiles } from '../../wasm/sources';
import { parseLink } from '../../web/config/link';
import { exportFile } from '../../web/export';
import { isExportPage } from '../../web/export/formats';
import { SIMULATORS, type Subject } from '../../web/export/subject';
import { indices } from '../../web/math/lists';
import { localModels } from '../localModels';
import { type Outcome, readmeCommand, shareRuntime, shell, unpack } from './native';

const FIRST_UNIT = '#/multiplier?design=r4pim&p=251&x=200&y=123';
const FIRST_CORE = '#/core?curve=textbook17&k=9&muls=2';
const LINKS = [
  '#/core?curve=P-224&k=2^12+345&design=r8bpim&muls=4&coords=jacobian',
  '#/core?curve=textbook17&k=19&design=mmm-lazy&muls=1&inversion=fermat',
  '#/exponent?p=2^61-1&x=3&e=65537&design=mmm&method=right-to-left&muls=2',
  '#/formula?p=2^31-1&design=barrett&muls=2&op3=X3=(a+b)^2/c%0AY3=3*a*b-c&in.a=12345&in.b=67890&in.c=7',
  '#/multiplier?design=cios&p=2^127-1&word=16',
  '#/multiplier?design=digit-serial&poly=163,7,6,3,0&digit=8',
];

const read = (file: string): string => readFileSync(path.join(ROOT, file), 'utf8');
const sources = new Map([
  ...[...rtlFiles().values()].map((file) => [file, read(file)] as const),
  ...['core_tb.sv', 'unit_tb.sv'].map((file) => [file, read(`web/export/bundle/${file}`)] as const),
]);
const work = mkdtempSync(path.join(tmpdir(), 'fieldscope-bundles-'));

/** What the testbench must print, from a run of its own on the Wasm model. */
function linesOf({ kind, run }: Subject): string[] {
  if (kind === 'unit') return [`first result = 0x${run.result.toString(16)}`, `cycles = ${run.cycles}`];
  const names = run.ending?.kind === 'values' ? run.ending.names : [];
  const registers = names.map(
    (name) => `r${run.job.program.homes.get(name)} = 0x${run.variable(name).toString(16)}`,
  );
  return [`cycles = ${run.cycles}`, ...registers];
}

function demand({ passed, output }: Outcome, shouldPass: boolean, message: RegExp): void {
  assert(passed === shouldPass && message.test(output), `Expected ${message.source}, but got:\n${output}`);
}

/** Returns the folder that it was built in. */
async function checkBundle(text: string, built?: string): Promise<string> {
  const link = parseLink(text);
  const folder = mkdtempSync(path.join(work, 'bundle-'));
  unpack((await exportFile({ link, format: 'bundle' }, localModels, sources)).bytes, folder);
  if (built !== undefined) shareRuntime(built, folder);
  const outcome = await shell(readmeCommand(folder, 0), folder);
  demand(outcome, true, /^PASS/m);
  assert(isExportPage(link.page));
  const expected = linesOf(await SIMULATORS[link.page](link.fields, localModels));
  assert.deepEqual(outcome.output.match(/^(first result|cycles|r\d+) = .*/gm)?.sort(), expected.toSorted());
  console.log(`${text}: ${expected.join(', ')}`);
  return folder;
}

async function checkStudent(built: string): Promise<void> {
  const folder = mkdtempSync(path.join(work, 'student-'));
  for (const file of ['config_pkg.sv', 'tb.sv', 'vectors.hex'])
    copyFileSync(path.join(built, file), path.join(folder, file));
  copyFileSync(path.join(ROOT, 'scripts/bundles/student.sv'), path.join(folder, 'mine.sv'));
  shareRuntime(built, folder);
  demand(await shell(readmeCommand(built, 1), folder), true, /^PASS/m);
  demand(await shell('obj_dir/Vtb +any_latency +wrong', folder), false, /got 0x\w+, expected 0x/);
  demand(await shell('obj_dir/Vtb', folder), false, /took 1 cycles/);
  console.log("A student's multiplier passes, and fails once it is wrong or must match our cycles.");
}

async function checkWrongPoint(built: string): Promise<void> {
  const folder = await checkBundle(FIRST_CORE, built);
  const file = path.join(folder, 'expected.hex');
  writeFileSync(file, readFileSync(file, 'utf8').replace('7 // xR', '8 // xR'));
  demand(await shell('obj_dir/Vtb', folder), false, /FAIL: expected r\d+ = 0x8/);
  console.log("The core's testbench fails on a wrong point.");
}

try {
  const built = await checkBundle(FIRST_UNIT);
  const asked = process.argv.slice(2);
  const checks = [
    ...(asked.length > 0 ? asked : LINKS).map((link) => () => checkBundle(link, built)),
    ...(asked.length > 0 ? [] : [() => checkWrongPoint(built), () => checkStudent(built)]),
  ];
  await Promise.all(
    indices(availableParallelism()).map(async () => {
      for (let check = checks.shift(); check; check = checks.shift()) await check();
    }),
  );
} finally {
  rmSync(work, { recursive: true, force: true });
}
