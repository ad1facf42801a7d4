import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectAgreement } from '../support/formulas';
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
