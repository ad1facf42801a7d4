import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { RECORD_FILES, parseRecords, type CostRecord } from '../web/catalog/records';

/** Every area, time and energy record that the app in `publicDir` shows. */
export async function readRecords(publicDir: string): Promise<CostRecord[]> {
  const files = RECORD_FILES.map((name) => path.join(publicDir, 'data', name));
  const lists = await Promise.all(
    files.map(async (file) => parseRecords(await readFile(file, 'utf8'), file)),
  );
  // A paper's core is neither of our machines. One of ours that names none is the ideal one, as in a link.
  return lists
    .flat()
    .map((record) =>
      record.kind === 'core' && record.origin !== 'published' ? { machine: 'ideal', ...record } : record,
    );
}
