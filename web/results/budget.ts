import { sort } from 'd3-array';
import { type MetricId, METRICS, penalty, readableArea } from '../catalog/metrics';
import type { CostRecord } from '../catalog/records';
import { quote } from '../config/fields';
import { Refusal } from '../math/refusal';
import { type Device, occupancy } from './devices';
import type { Entry } from './entries';
import { readFigure } from './own/figures';

export interface Budget {
  readonly goal: MetricId;
  /** In the unit that people read: see `readableArea`. */
  readonly area?: number;
  /** Without one, each design runs at its own highest clock. */
  readonly mhz?: number;
  readonly device?: Device;
}

/** An empty field sets no limit. */
export function readLimit(field: string, text: string): number | undefined {
  if (text.trim() === '') return undefined;
  const value = readFigure(text, '.');
  if (value !== undefined && value > 0) return value;
  throw new Refusal(
    field,
    `${quote(text)} is not a positive number. Type one such as 12.5, or leave it empty.`,
  );
}

/** A slower clock takes longer, and leaks for longer. */
function atClock(record: CostRecord, mhz: number): CostRecord | undefined {
  const time = METRICS.time.of(record);
  if (record.mhz === undefined || record.mhz < mhz) return undefined;
  const stretch = record.mhz / mhz;
  const { leakagePj, energyPj } = record;
  return {
    ...record,
    mhz,
    timeNs: time && time * stretch,
    leakagePj: leakagePj && leakagePj * stretch,
    energyPj: energyPj && energyPj + (leakagePj ?? 0) * (stretch - 1),
  };
}

/** Those that meet the budget, the best first. Of equals, the smaller leads. */
export function rankWithin(entries: readonly Entry[], { goal, area, mhz, device }: Budget): Entry[] {
  const within = entries.flatMap((entry) => {
    const record = mhz === undefined ? entry.record : atClock(entry.record, mhz);
    if (record === undefined || METRICS[goal].of(record) === undefined) return [];
    if (area !== undefined && (record.area ?? Infinity) / readableArea(record.areaUnit).size > area)
      return [];
    return device && occupancy(record, device).share > 1 ? [] : { ...entry, record };
  });
  return sort(
    within,
    ({ record }) => penalty(goal, record),
    ({ record }) => penalty('area', record),
  );
}

/** For when nothing meets the budget: the smallest that reach its clock, or else those with the highest clocks. */
export function nearestTo(entries: readonly Entry[], { mhz }: Budget): { by: MetricId; nearest: Entry[] } {
  const small = rankWithin(entries, { goal: 'area', mhz });
  return small.length > 0
    ? { by: 'area', nearest: small }
    : { by: 'clock', nearest: rankWithin(entries, { goal: 'clock' }) };
}
