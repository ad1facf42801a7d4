import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../wasm/sources';
import { SYNTHESISED_FILE, parseRecords, type CostRecord } from '../web/catalog/records';
import type { Job } from './job';
import { recordOf } from './matrix';

const STORE = path.join(ROOT, 'public/data', SYNTHESISED_FILE);

export function storedRecords(): CostRecord[] {
  return existsSync(STORE) ? parseRecords(readFileSync(STORE, 'utf8'), STORE) : [];
}

/**
 * Adds `fresh` to the store, and drops what is no longer in `matrix`. The file is replaced in one step, so
 * an interrupted run loses only the job in hand. One record a line keeps diffs short.
 */
export function storeRecords(matrix: readonly Job[], fresh: readonly CostRecord[]): void {
  const known = [...fresh, ...storedRecords()];
  const lines = matrix.flatMap((job) => recordOf(job, known) ?? []).map((record) => JSON.stringify(record));
  const draft = `${STORE}.${process.pid}`;
  mkdirSync(path.dirname(STORE), { recursive: true });
  writeFileSync(draft, `[\n${lines.join(',\n')}\n]\n`);
  renameSync(draft, STORE);
}
