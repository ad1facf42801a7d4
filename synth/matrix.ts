import type { Design } from '../web/catalog/design';
import { ALL_DESIGNS } from '../web/catalog/designs';
import { recordId } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import { asicJob } from './asic/flow';
import { adderSubject, designSubject, type Subject } from './asic/subjects';
import { SynthesisError, type Job } from './job';

const SIZES = [8, 16, 32, 64, 256];
const BINARY_DEGREES = [8, 233];

/** Every digit size, but one word size: the core's, or the field's own size where that is smaller. */
function chunksOf({ chunks }: Design, bits: number): readonly (number | undefined)[] {
  if (chunks?.key !== 'word') return chunks?.sizes ?? [undefined];
  return [bits < chunks.usual && chunks.sizes.includes(bits) ? bits : chunks.usual];
}

function subjectsOf(design: Design): Subject[] {
  const sizes = design.operator === 'multiply-polynomials' ? BINARY_DEGREES : SIZES;
  return sizes.flatMap((bits) => chunksOf(design, bits).map((chunk) => designSubject(design, bits, chunk)));
}

/** Every run that the project keeps a record of, the quick ones first. */
export function allJobs(): Job[] {
  return [...ALL_DESIGNS.flatMap(subjectsOf), ...SIZES.map(adderSubject)]
    .sort((first, second) => first.name.bits - second.name.bits)
    .map(asicJob);
}

/** Each option is a comma-separated list. One that is left out selects everything. */
export interface Selection {
  readonly design?: string;
  readonly bits?: string;
}

export function selectJobs(jobs: readonly Job[], selection: Selection): Job[] {
  const filters = (['design', 'bits'] as const).map((option) => {
    const known = [...new Set(jobs.map((job) => String(job.identity[option])))];
    const wanted = selection[option]?.split(',') ?? known;
    const unknown = wanted.find((value) => !known.includes(value));
    if (unknown !== undefined) {
      throw new SynthesisError(`--${option} cannot be "${unknown}". Use one of ${known.join(', ')}.`);
    }
    return (job: Job): boolean => wanted.includes(String(job.identity[option]));
  });
  return jobs.filter((job) => filters.every((accepts) => accepts(job)));
}

export function recordOf(job: Job, records: readonly CostRecord[]): CostRecord | undefined {
  return records.find((record) => recordId(record) === recordId(job.identity));
}

/** The jobs whose record is missing, or was made from other sources. */
export function staleJobs(jobs: readonly Job[], records: readonly CostRecord[]): Job[] {
  return jobs.filter((job) => recordOf(job, records)?.provenance?.sourceHash !== job.sourceHash);
}
