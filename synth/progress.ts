import { knownOf, metricText } from '../web/catalog/metrics';
import { recordId } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import type { Job, RunOptions } from './job';

export async function runWithProgress(
  job: Job,
  position: number,
  total: number,
  options: RunOptions,
): Promise<CostRecord> {
  process.stdout.write(`[${position}/${total}] ${recordId(job.identity)} … `);
  const started = performance.now();
  const record = await job.run(options);
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  const known = knownOf(['area', 'clock', 'energy'], record);
  console.log(`${known.map((id) => metricText(id, record)).join(', ')} (${seconds} s)`);
  return record;
}
