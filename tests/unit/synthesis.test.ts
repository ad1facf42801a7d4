import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readRecords } from '../../cli/data';
import { cacheNetlist, cachedNetlist } from '../../synth/asic/cache';
import { asicJob } from '../../synth/asic/flow';
import { periodFromReport } from '../../synth/asic/mapping';
import { designSubject } from '../../synth/asic/subjects';
import { checkRecord } from '../../synth/check';
import { allJobs, recordOf, staleJobs } from '../../synth/matrix';
import { readOptions } from '../../synth/options';
import { sealed } from '../../synth/seal';
import { selectJobs } from '../../synth/selection';
import { storedRecords } from '../../synth/store';
import { runTool } from '../../synth/tools';
import { DESIGNS } from '../../web/catalog/designs';
import { recordId } from '../../web/catalog/recordId';
import { parseRecords } from '../../web/catalog/records';

const jobs = allJobs();
const records = storedRecords();
const ids = (list) => list.map((job) => recordId(job.identity));

afterEach(() => vi.unstubAllEnvs());

test('no record is stale or missing, and none is left over', () => {
  expect(ids(staleJobs(jobs, records)), 'Run "npm run synth"').toEqual([]);
  expect(records.map(recordId).sort()).toEqual(ids(jobs).sort());
});

test('a job is due when its record is missing or has another hash', () => {
  const [, second, ...rest] = jobs.map((job) => sealed(job, { ...job.identity, provenance: {} }));
  const damaged = [sealed({ ...jobs[1], sourceHash: 'older' }, second), ...rest];
  expect(staleJobs(jobs, damaged)).toEqual(jobs.slice(0, 2));
});

test('a record is stale once any of its figures is edited or removed, but not when it is reordered', () => {
  for (const job of jobs.filter((_, index) => index % 25 === 0)) {
    const record = recordOf(job, records);
    const figures = Object.keys(record).filter((name) => typeof record[name] === 'number');
    expect(figures).toContain('area');
    for (const name of figures) {
      for (const value of [record[name] + 1, undefined])
        expect(staleJobs([job], [{ ...record, [name]: value }]), name).toEqual([job]);
    }
    const provenance = { ...record.provenance, technology: 'another' };
    expect(staleJobs([job], [{ ...record, provenance }])).toEqual([job]);
    expect(staleJobs([job], [Object.fromEntries(Object.entries(record).reverse())])).toEqual([]);
  }
});

test("the hash follows a design's hardware, and not its prose", () => {
  const [design, other] = DESIGNS;
  const hash = (change, bits = 8) => asicJob(designSubject({ ...design, ...change }, bits)).sourceHash;
  expect(hash({ summary: 'Reworded.' })).toBe(hash({}));
  expect(
    new Set([hash({}), hash({}, 16), hash({ module: other.module }), hash({ latency: () => 3 })]).size,
  ).toBe(4);
});

test('jobs are selected by design and size', () => {
  expect(
    ids(selectJobs(jobs, { target: 'asic', kind: 'multiplier', design: 'r4pim', bits: '16,256' })),
  ).toEqual(['multiplier.r4pim.16.asic', 'multiplier.r4pim.256.asic']);
  expect(() => selectJobs(jobs, { design: 'r5' })).toThrow('--design cannot be "r5". Use one of r2im');
  expect(() => selectJobs(jobs, { bits: '9' })).toThrow('--bits cannot be "9". Use one of 8, 16');
  expect(() => selectJobs(jobs, { design: 'r4pim', bits: '233' })).toThrow('No run fits');
});

test('a design with digits has a job for each size, and the other units have their own kinds', () => {
  expect(ids(selectJobs(jobs, { design: 'digit-serial', target: 'asic', bits: '233' }))).toEqual(
    [1, 2, 4, 8, 16, 32].map((digit) => `multiplier.digit-serial.233.asic.${digit}`),
  );
  expect(ids(selectJobs(jobs, { design: 'euclid,kaliski,add-sub', bits: '8' }))).toEqual([
    'divider.euclid.8.asic',
    'divider.kaliski.8.asic',
    'adder.add-sub.8.asic',
    'divider.euclid.8.ecp5-mapped',
    'divider.kaliski.8.ecp5-mapped',
  ]);
});

test('an idle cycle costs less than a busy one, and the two forms of leakage agree', () => {
  const units = records.filter(({ target, kind }) => target === 'asic' && !['shell', 'core'].includes(kind));
  expect(units.length).toBeGreaterThan(200);
  for (const { kind, idlePj, dynamicPj, leakagePj, leakageNw, cycles, mhz } of units) {
    // No core is composed of hash units, so their idle energy is not measured.
    if (kind !== 'hash') expect(idlePj).toBeLessThan(dynamicPj / cycles);
    expect((leakageNw * cycles) / mhz / 1000 / leakagePj).toBeCloseTo(1, 3);
  }
});

test('the cache gives a netlist back under its own key alone', ({ onTestFinished }) => {
  const directory = mkdtempSync(path.join(tmpdir(), 'fieldscope-cache-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  vi.stubEnv('FIELDSCOPE_NETLISTS', path.join(directory, 'netlists'));
  const cells = { gate: { type: 'INVX1', connections: { A: [2], Y: [3] } } };
  const timed = { module: { ports: { a: { direction: 'input', bits: [2] } }, cells }, periodNs: 1.5 };
  cacheNetlist('one', timed);
  expect(cachedNetlist('one')).toEqual(timed);
  expect(cachedNetlist('another')).toBeUndefined();
});

test('an unknown option gets the usage', () => {
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'synth/main.ts', '--size', '8'], {
    encoding: 'utf8',
  });
  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(/Unknown option '--size'[^]*Usage: npm run synth/);
});

test('an option that would be ignored is refused', () => {
  const own = ['--liberty', 'my.lib', '--out', 'my.json'];
  expect(readOptions(own)).toEqual({ liberty: 'my.lib', out: 'my.json' });
  expect(() => readOptions(['--force', '--out', 'my.json'])).toThrow('--out goes only with --liberty');
  expect(() => readOptions(['--rotate'])).toThrow('--rotate goes only with --check');
  expect(() => readOptions([...own, '--check'])).toThrow('--check does not go with --liberty');
});

test('a repeated run is compared figure by figure', async () => {
  const { identity, sourceHash } = jobs[0];
  const stored = sealed(jobs[0], { ...identity, area: 1000, mhz: 200, provenance: {} });
  const giving = (change) => ({ identity, sourceHash, run: () => ({ ...stored, ...change }) });
  await expect(checkRecord(giving({}), [stored])).resolves.toBeUndefined();
  await expect(checkRecord(giving({}), [])).rejects.toThrow('missing or stale');
  await expect(checkRecord(giving({ mhz: 1 }), [{ ...stored, mhz: 1 }])).rejects.toThrow('missing or stale');
  await expect(checkRecord(giving({ mhz: 200.1, cycles: 9 }), [stored])).rejects.toThrow(
    'differs from its record:\nmhz: recorded 200, measured 200.1\ncycles: recorded undefined, measured 9',
  );
});

test('a missing library or tool says what to install', async () => {
  vi.stubEnv('FIELDSCOPE_OSU018', 'absent.lib');
  await expect(jobs[0].run()).rejects.toThrow('apt install qflow-tech-osu018');
  const library = { file: 'absent.lib', drivingCell: 'BUF', unitGate: 'NAND' };
  await expect(jobs[0].run({ library })).rejects.toThrow('--liberty names absent.lib');
  vi.stubEnv('FIELDSCOPE_OSU018', 'package.json');
  vi.stubEnv('PATH', 'tests');
  await expect(jobs[0].run()).rejects.toThrow('"sta" is not on the PATH. Install OpenSTA');
});

test("a tool's failure is passed on", () => {
  const fail = ['-e', 'console.error("no such module"); process.exit(1)'];
  expect(() => runTool({ command: process.execPath, install: '' }, fail)).toThrow(/failed:\nno such module/);
  const crash = ['-e', 'process.kill(process.pid, "SIGKILL")'];
  expect(() => runTool({ command: process.execPath, install: '' }, crash)).toThrow(/was ended by SIGKILL/);
  expect(periodFromReport('worst slack 95.5000\n')).toBe(4.5);
  expect(() => periodFromReport('Warning: cell not found\nworst slack 95.5\n')).toThrow('did not time');
});

test('the command line reads the stored records, and a damaged file is named', async () => {
  expect(await readRecords('public')).toEqual(expect.arrayContaining(records));
  expect(() => parseRecords('<html>', 'a.json')).toThrow('a.json is not JSON');
  expect(() => parseRecords(JSON.stringify([{ ...records[0], mhz: -1 }]), 'a.json')).toThrow(
    /a.json holds a bad record[^]*\[0\]\.mhz/,
  );
});
