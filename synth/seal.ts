import { shortHash } from '../wasm/sources';
import type { CostRecord } from '../web/catalog/records';
import type { Job } from './job';

/** Reading a record may put its keys in another order. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

function withHash(record: CostRecord, sourceHash: string): CostRecord {
  return { ...record, provenance: record.provenance && { ...record.provenance, sourceHash } };
}

function hashOf(job: Job, record: CostRecord): string {
  return shortHash(JSON.stringify(withHash(record, job.sourceHash), withSortedKeys));
}

/** The record as it is stored: its hash covers its job's sources and all that it says itself. */
export function sealed(job: Job, record: CostRecord): CostRecord {
  return withHash(record, hashOf(job, record));
}

export function isFresh(job: Job, record: CostRecord | undefined): boolean {
  return record?.provenance !== undefined && record.provenance.sourceHash === hashOf(job, record);
}
