// The built command on a user's Verilog, under a Node that loads Yosys.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { csvParse } from 'd3-dsv';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ensureBuild, ROOT } from '../../scripts/project.js';
import { formatLink } from '../../web/config/link';
import { answerKey, documentText } from '../../web/course/assignment/files';
import { sample, submissionText } from '../support/assignments';
import { edited, FINISHED_SKELETON, rightDesign, SKELETON } from '../support/own';

const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-check-'));
beforeAll(ensureBuild);
afterAll(() => rmSync(folder, { recursive: true }));

/** `files` are written first, and named last. */
function fieldscope(args, files = {}, node = process.env.FIELDSCOPE_NEW_NODE ?? process.execPath) {
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const command = [path.join(ROOT, 'dist/cli.js'), ...args, ...Object.keys(files)];
  return spawnSync(node, command, { cwd: folder, encoding: 'utf8' });
}

function answerOf(...given) {
  const { status, stdout } = fieldscope(...given);
  return { status, ...JSON.parse(stdout) };
}

const BENCH = 'module tb; reg clk = 0; always #5 clk = ~clk; initial #100 $finish; endmodule\n';

it('check passes a right design that comes with its test bench', () => {
  expect(answerOf(['check'], { 'tb.v': BENCH, 'mont.v': rightDesign('held').verilog })).toMatchObject({
    status: 0,
    ok: true,
    correct: true,
    rBits: 16,
    latency: { min: 16, max: 16 },
    connection: { startStyle: 'held' },
    notices: [{ message: expect.stringContaining('tb.v') }],
  });
});

it('check gives the smallest counterexample, at the width that is set', () => {
  const verilog = edited(
    FINISHED_SKELETON,
    'if (t >= p) t = t - p;\n    z_next',
    'if (t > p) t = t - p;\n    z_next',
  );
  expect(answerOf(['check', '--set', 'bits=12'], { 'mine.sv': verilog })).toMatchObject({
    status: 1,
    ok: true,
    correct: false,
    bits: 12,
    counterexample: { p: '0x6', x: '0x2', y: '0x3', got: '0x6', want: '0x0' },
  });
});

it('check names the file and the line of an error', () => {
  const files = {
    'top.sv': FINISHED_SKELETON,
    'spare.v': 'module spare (input a, output b);\nassign b = a\nendmodule\n',
  };
  expect(answerOf(['check'], files)).toMatchObject({ status: 1, ok: false, file: 'spare.v', line: 2 });
});

it('run takes a user’s design alone and in a core', () => {
  const own = { design: 'own', verilog: FINISHED_SKELETON };
  const links = [
    formatLink('multiplier', { ...own, p: '23', x: '17', y: '13' }),
    formatLink('core', { ...own, curve: 'textbook17', k: '9' }),
  ];
  const answers = fieldscope(['run', ...links])
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  expect(answers).toMatchObject([{ result: '0xe', cycles: 9 }, { result: { x: '0x7', y: '0x6' } }]);
});

it('mark judges each student’s multiplier', () => {
  const item = { id: 'abcd', kind: 'multiplier', points: 4, settings: { job: 'plain', bits: 8, cycles: 9 } };
  const assignment = { ...sample, items: [item] };
  const handIn = (id, verilog) => submissionText(assignment, id, id, { [answerKey(item)]: { verilog } });
  const { stdout } = fieldscope(['mark'], {
    'copy.json': documentText({ type: 'assignment', content: assignment }),
    'a.json': handIn('a', FINISHED_SKELETON),
    'b.json': handIn('b', SKELETON),
  });
  expect(csvParse(stdout.trim()).map(({ id, total }) => [id, total])).toEqual([
    ['a', '4'],
    ['b', '0'],
  ]);
});
