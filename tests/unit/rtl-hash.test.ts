import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { allJobs, staleJobs } from '../../synth/matrix';
import { inputsOf } from '../../synth/proof/prove';
import { storedRecords } from '../../synth/store';
import { isStale } from '../../wasm/manifest';
import { modelSpecs } from '../../wasm/models';
import { rtlTokens } from '../../wasm/tokens';
import { findDesign } from '../../web/catalog/designs';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});
const fs = await vi.importActual('node:fs');
afterEach(() => readFileSync.mockReset());

/** Until the test ends, the RTL files whose names end so are read as edited. */
function edit(ending, change) {
  readFileSync.mockImplementation((file, options) => {
    const content = fs.readFileSync(file, options);
    return String(file).endsWith(ending) ? change(content) : content;
  });
}

const proofInputs = () => [
  inputsOf({ design: findDesign('imm') }),
  inputsOf({ design: findDesign('imm'), fault: ['!second_trial[Width]', 'once > p_i'] }),
];

test('other comments and layout in every file outdate no model, record or proof', () => {
  const before = proofInputs();
  edit('.sv', (text) => {
    const bare = text.replace(/\/\/.*/g, '').replace(/^ +/gm, '\t');
    return `/* See mul_cios,\n and !second_trial[Width]. */\n${bare.replaceAll(';', ' ; // "reworded\n').replaceAll('[', ' [ ')}`;
  });
  expect(modelSpecs().filter(isStale)).toEqual([]);
  expect(staleJobs(allJobs(), storedRecords())).toEqual([]);
  expect(proofInputs()).toEqual(before);
});

test.each([
  ['an operator', (text) => text.replace('==', '!=')],
  ['a pragma', (text) => text.replace(';', ' /*verilator public*/;')],
])('%s outdates what uses its file, and nothing else', (_, change) => {
  const before = proofInputs();
  edit('step_counter.sv', change);
  const specs = modelSpecs();
  const users = specs.filter(({ sources }) => sources.includes('rtl/field/step_counter.sv'));
  expect(users.length).toBeGreaterThan(100);
  expect(specs.filter(isStale)).toEqual(users);
  const stale = new Set(staleJobs(allJobs(), storedRecords()).map(({ identity }) => identity.kind));
  expect([stale.has('multiplier'), stale.has('adder')]).toEqual([true, false]);
  expect(proofInputs()).not.toEqual(before);
});

test.each([
  ['a=b+c;', 'a =\n  b + c ; // sum'],
  ['a/* the first */b', 'a b'],
  ['a // it’s "open /*\nb', 'a b'],
  ['a /* // */ b', 'a b'],
  ['x[i+:3]', 'x[ i +: 3 ]'],
  ['a; // Synthesis keeps this, and so does Verilator', 'a;'],
])('%j is the same as %j', (first, second) => {
  expect(rtlTokens(first)).toEqual(rtlTokens(second));
});

test.each([
  ['logic a', 'logica'],
  ['a && b', 'a & &b'],
  ['a <= b', 'a < = b'],
  ['a ^~ b', 'a ^ ~b'],
  ["c == 2'b1?", "c == 2'b1 ?"],
  ['1e+3', '1e + 3'],
  ['$error("a  b")', '$error("a b")'],
  ['$error("a // b")', '$error("a // c")'],
  ['$error("\\" /* b */")', '$error("\\" /* c */")'],
  ['\\a//b x', '\\a//b y'],
  ['`define F(x) x', '`define F (x) x'],
  ['`define A 1\n+ 2', '`define A 1 + 2'],
  ['`define A 1 \\\n+ 2\n+ 3', '`define A 1 \\\n+ 2 + 3'],
  ['a = `__LINE__;', '\na = `__LINE__;'],
  ['(* keep *) logic a;', 'logic a;'],
  ...[
    '/*verilator public*/',
    '/* verilator lint_off UNUSEDSIGNAL */',
    '// Verilator lint_off WIDTH',
    '// synthesis translate_off',
    '/* synopsys full_case */',
    '// pragma translate_off',
  ].map((pragma) => [`a ${pragma}\n;`, 'a;']),
])('%j differs from %j', (first, second) => {
  expect(rtlTokens(first)).not.toEqual(rtlTokens(second));
});
