import { setPriority } from 'node:os';
import path from 'node:path';
import { inTurn } from '../scripts/rotation.js';
import { UsageError } from '../cli/context';
import { recordId } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import { itemAt } from '../web/math/lists';
import { Refusal } from '../web/math/refusal';
import { checkRecord } from './check';
import { SynthesisError, type Job } from './job';
import { allJobs, staleJobs } from './matrix';
import { libraryOf, readOptions, USAGE, type Options } from './options';
import { runWithProgress } from './progress';
import { sealed } from './seal';
import { selectJobs } from './selection';
import { storeRecords, storedRecords, writeRecordFile } from './store';

const LOWEST_PRIORITY = 19;

async function refresh(matrix: readonly Job[], pending: readonly Job[], reuse: boolean): Promise<void> {
  // The tools inherit this, so a long run leaves the machine usable.
  setPriority(LOWEST_PRIORITY);
  storeRecords(matrix, []);
  for (const [index, job] of pending.entries()) {
    const record = await runWithProgress(job, index + 1, pending.length, { reuse });
    storeRecords(matrix, [sealed(job, record)]);
  }
}

async function runOnLibrary(selected: readonly Job[], file: string, options: Options): Promise<void> {
  const { out, force } = options;
  if (out === undefined)
    throw new SynthesisError(
      '--liberty needs --out FILE, so that its records stay apart from the project’s.',
    );
  const library = libraryOf(file, options);
  const jobs = selected.filter(({ identity }) => identity.target === 'asic');
  if (jobs.length === 0)
    throw new SynthesisError('--liberty is for the asic flow, and the selection has no run of it.');
  const records: CostRecord[] = [];
  for (const [index, job] of jobs.entries()) {
    const { provenance, ...record } = await runWithProgress(job, index + 1, jobs.length, {
      library,
      reuse: !force,
    });
    const command = `${provenance?.command} --liberty ${path.basename(file)} --out ${path.basename(out)}`;
    records.push({
      ...record,
      target: path.parse(file).name,
      provenance: provenance && { ...provenance, command },
    });
    writeRecordFile(out, records);
  }
}

async function main(options: Options): Promise<void> {
  if (options.rtl && !options.help) return (await import('./own/run')).runOwnDesign(options.rtl, options);
  const matrix = allJobs();
  const selected = selectJobs(matrix, options);
  if (options.help) {
    console.log(USAGE);
  } else if (options.liberty !== undefined) {
    await runOnLibrary(selected, options.liberty, options);
  } else if (options.check) {
    const job = options.rotate ? inTurn(selected) : itemAt(selected, 0);
    await checkRecord(job, storedRecords());
    console.log(`A new run of ${recordId(job.identity)} agrees with its record.`);
  } else {
    const pending = options.force ? selected : staleJobs(selected, storedRecords());
    console.log(`${selected.length} selected, ${pending.length} to run.`);
    await refresh(matrix, pending, !options.force);
  }
}

try {
  await main(readOptions(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof SynthesisError || error instanceof Refusal || error instanceof UsageError))
    throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
