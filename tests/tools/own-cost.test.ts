// The page's estimates for a user's design, against the records and the full flow.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readLiberty } from '../../synth/asic/mapping';
import { storedRecords } from '../../synth/store';
import { recordId } from '../../web/catalog/recordId';
import { parseRecords } from '../../web/catalog/records';
import { mapForEcp5, mapForLibrary } from '../../web/sim/own/cost';
import { openDesign } from '../../web/sim/own/open';
import { copyOf, rightDesign } from '../support/own';
import { yosys } from '../support/yosys';

const open = (verilog, width) => openDesign({ verilog, choices: {} }, yosys, width);
const recordOf = (id) => storedRecords().find((record) => recordId(record) === id);

/** The page's Yosys is another version than the records'. */
function expectNear(ours, theirs, share) {
  expect(Math.abs(ours / theirs - 1), `${ours} against ${theirs}`).toBeLessThan(share);
}

it.each([
  ['r2im', 8],
  ['mmm', 32],
])('a copy of %s at %i bits costs what its records say', async (id, bits) => {
  const design = await open(copyOf(id), bits);
  const [fpga, chip] = ['ecp5-mapped', 'asic'].map((target) =>
    recordOf(`multiplier.${id}.${bits}.${target}`),
  );
  const mapped = await mapForEcp5(design, yosys);
  expect(mapped.flipFlops).toBe(fpga.flipFlops);
  expectNear(mapped.luts, fpga.area, 0.05);
  expectNear(mapped.depth, fpga.depth, 0.15);
  const timed = await mapForLibrary(design, yosys, readLiberty());
  expectNear(timed.area, chip.area, 0.02);
  expectNear(timed.mhz, chip.mhz, 0.03);
});

it('synth --rtl records a design with an asynchronous reset, and OpenSTA agrees with the page', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-rtl-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = path.join(folder, 'records.json');
  execFileSync('npm', [
    'run',
    'synth',
    '--',
    '--rtl',
    'tests/support/own/idle.v',
    '--target',
    'asic',
    '--out',
    out,
  ]);
  const [record] = parseRecords(readFileSync(out, 'utf8'), out);
  expect(record).toMatchObject({ kind: 'multiplier', bits: 16, target: 'asic', origin: 'synthesised' });
  expect(record.energyPj).toBeGreaterThan(0);
  const timed = await mapForLibrary(await open(rightDesign('idle').verilog), yosys, readLiberty());
  expect(timed.flipFlops).toBe(record.flipFlops);
  expectNear(timed.area, record.area, 0.03);
  expectNear(timed.mhz, record.mhz, 0.05);
});
