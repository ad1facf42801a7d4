import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectedOutputs, inputFields, readFormulaConfig } from '../../web/config/formula';
import { formulaNotices } from '../../web/config/formulaNotices';
import { expectAgreement, run } from '../support/formulas';
import { seeded } from '../support/hardware';
import { vectorPath } from './files';

const P256 = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;

it('gives the values of the Explicit-Formulas Database’s files', async () => {
  const files = readdirSync(vectorPath('op3')).filter((file) => file.endsWith('.op3'));
  expect(files.length).toBeGreaterThan(0);
  for (const [index, file] of files.entries()) {
    const text = readFileSync(vectorPath(`op3/${file}`), 'utf8');
    const fields = { design: ['r4pim', 'mmm', 'mmm-lazy'][index % 3], schedule: 'list' };
    expect(await expectAgreement(text, P256, seeded(file), fields)).toBeDefined();
  }
});

it('gives an entry, as the database writes it, the values of its three-operand file', async () => {
  const read = (file) => readFileSync(vectorPath(`op3/${file}`), 'utf8');
  const files = readdirSync(vectorPath('op3')).filter((file) => file.endsWith('.op3'));
  for (const file of files) {
    const fields = { op3: read(file.replace('.op3', '.txt')), p: String(P256) };
    const entry = readFormulaConfig(fields);
    const steps = readFormulaConfig({ ...fields, op3: read(file), ...inputFields(entry.inputs) });
    const { result } = await run(fields.op3, [], { p: fields.p, schedule: 'list' });
    expect(result, file).toEqual(Object.fromEntries(expectedOutputs(steps)));
    expect(formulaNotices(fields, entry), file).toEqual([]);
  }
});
