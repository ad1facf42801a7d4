import { setPriority } from 'node:os';
import { parseArgs } from 'node:util';
import { METRICS, metricText } from '../web/catalog/metrics';
import { recordId } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import { checkRecord } from './check';
import { SynthesisError, type Job } from './job';
import { allJobs, selectJobs, staleJobs, type Selection } from './matrix';
import { storeRecords, storedRecords } from './store';

const USAGE = `Usage: npm run synth -- [options]

Synthesises whatever is missing or stale in public/data/.

  --target IDS   only these flows: asic, ecp5, xc6v
  --design IDS   only these designs, separated by commas
  --bits SIZES   only these field sizes, separated by commas
  --force        run every tool again, even where the record is fresh
  --check        repeat the smallest selected run, compare it with its record, and write nothing`;

const LOWEST_PRIORITY = 19;

interface Options extends Selection {
  readonly force?: boolean;
  readonly check?: boolean;
  readonly help?: boolean;
}

function readOptions(): Options {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  try {
    return parseArgs({
      options: { target: text, design: text, bits: text, force: flag, check: flag, help: flag },
    }).values;
  } catch (error) {
    throw new SynthesisError(`${(error as Error).message}\n\n${USAGE}`, { cause: error });
  }
}

async function runWithProgress(
  job: Job,
  position: number,
  total: number,
  reuse: boolean,
): Promise<CostRecord> {
  process.stdout.write(`[${position}/${total}] ${recordId(job.identity)} … `);
  const started = performance.now();
  const record = await job.run({ reuse });
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  const known = (['area', 'clock', 'energy'] as const).filter((id) => METRICS[id].of(record) !== undefined);
  console.log(`${known.map((id) => metricText(id, record)).join(', ')} (${seconds} s)`);
  return record;
}

async function refresh(matrix: readonly Job[], pending: readonly Job[], reuse: boolean): Promise<void> {
  // The tools inherit this, so a long run leaves the machine usable.
  setPriority(LOWEST_PRIORITY);
  storeRecords(matrix, []);
  for (const [index, job] of pending.entries())
    storeRecords(matrix, [await runWithProgress(job, index + 1, pending.length, reuse)]);
}

async function main(options: Options): Promise<void> {
  const matrix = allJobs();
  const selected = selectJobs(matrix, options);
  const [smallest] = selected;
  if (options.help) {
    console.log(USAGE);
  } else if (options.check && smallest !== undefined) {
    await checkRecord(smallest, storedRecords());
    console.log(`A new run of ${recordId(smallest.identity)} agrees with its record.`);
  } else {
    const pending = options.force ? selected : staleJobs(selected, storedRecords());
    console.log(`${selected.length} selected, ${pending.length} to run.`);
    await refresh(matrix, pending, !options.force);
  }
}

try {
  await main(readOptions());
} catch (error) {
  if (!(error instanceof SynthesisError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
