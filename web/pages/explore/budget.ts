import { sort } from 'd3-array';
import { METRICS, type MetricId, penalty, readableArea } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { quote } from '../../config/fields';
import { Refusal } from '../../math/refusal';
import type { Entry } from './entries';
import { readFigure } from './own/figures';

export interface Device {
  readonly id: string;
  /** Each LUT has a flip-flop beside it. */
  readonly luts: number;
  readonly dsps: number;
  readonly blockRams: number;
}

/** Lattice's ECP5 family. A DSP here is one 18 × 18 multiplier. */
export const DEVICES: readonly Device[] = [
  { id: 'LFE5U-12', luts: 12_144, dsps: 28, blockRams: 32 },
  { id: 'LFE5U-25', luts: 24_288, dsps: 28, blockRams: 56 },
  { id: 'LFE5U-45', luts: 43_848, dsps: 72, blockRams: 108 },
  { id: 'LFE5U-85', luts: 83_640, dsps: 156, blockRams: 208 },
];
export const DEVICE_IDS = DEVICES.map(({ id }) => id);
export const FPGA_TARGET = 'ecp5';

export interface Occupancy {
  readonly resource: string;
  readonly share: number;
}

/** The resource of which a design takes the largest share. It fits if that is at most 1. */
export function occupancy(record: CostRecord, device: Device): Occupancy {
  const { area = 0, flipFlops = 0, dsps = 0, blockRams = 0 } = record;
  return [
    { resource: 'LUTs', share: area / device.luts },
    { resource: 'flip-flops', share: flipFlops / device.luts },
    { resource: 'DSPs', share: dsps / device.dsps },
    { resource: 'RAM blocks', share: blockRams / device.blockRams },
  ].reduce((most, next) => (next.share > most.share ? next : most));
}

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
