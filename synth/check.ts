import { recordId } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import { SynthesisError, type Job } from './job';
import { recordOf } from './matrix';
import { isFresh } from './seal';

/** Allows for rounding in the last stored digit, and no more. */
const TOLERANCE = 1e-4;

/** A line for each figure of a repeated run that its record does not bear out. */
function differences(stored: CostRecord, repeated: CostRecord): string[] {
  const recorded = new Map<string, unknown>(Object.entries(stored));
  return Object.entries(repeated).flatMap(([name, value]) => {
    if (typeof value !== 'number') return [];
    const before = recorded.get(name);
    const agrees = typeof before === 'number' && Math.abs(before - value) <= TOLERANCE * value;
    return agrees ? [] : [`${name}: recorded ${String(before)}, measured ${value}`];
  });
}

/** Runs a job again, and throws unless its record says the same. */
export async function checkRecord(job: Job, records: readonly CostRecord[]): Promise<void> {
  const id = recordId(job.identity);
  const stored = recordOf(job, records);
  if (!stored || !isFresh(job, stored)) {
    throw new SynthesisError(`The record of ${id} is missing or stale. Run "npm run synth".`);
  }
  const found = differences(stored, await job.run());
  if (found.length > 0) throw new SynthesisError(`${id} differs from its record:\n${found.join('\n')}`);
}
