import type { CostRecord } from './records';

export const METRIC_IDS = ['area', 'time', 'energy', 'clock', 'area-time'] as const;
export type MetricId = (typeof METRIC_IDS)[number];

/** A figure that records are compared by. */
export interface Metric {
  readonly title: string;
  readonly description: string;
  readonly better: 'lower' | 'higher';
  /** Completes "r2im …" for the best of a group. */
  readonly praise: string;
  readonly of: (record: CostRecord) => number | undefined;
  /** With a unit that suits the value. Areas are in `areaUnit`, which is the same throughout a target. */
  readonly text: (value: number, areaUnit: string | undefined) => string;
}

const threeFigures = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

/** Each unit is a thousand of the one before. */
function scaled(value: number, units: readonly string[]): string {
  const thousands = Math.floor(Math.log10(Number(value.toPrecision(3))) / 3);
  const step = Math.min(Math.max(thousands, 0), units.length - 1);
  return `${threeFigures.format(value / 1000 ** step)} ${units[step]}`;
}

function areaText(value: number, unit = ''): string {
  return unit === 'µm²' ? scaled(value / 1e6, ['mm²']) : scaled(value, [unit]);
}

function nanoseconds({ cycles, mhz, timeNs }: CostRecord): number | undefined {
  if (timeNs !== undefined) return timeNs;
  return cycles === undefined || mhz === undefined ? undefined : (1000 * cycles) / mhz;
}

export const METRICS: Readonly<Record<MetricId, Metric>> = {
  area: {
    title: 'Area',
    description: 'All the cells, without wires',
    better: 'lower',
    praise: 'is the smallest',
    of: (record) => record.area,
    text: areaText,
  },
  time: {
    title: 'Time',
    description: 'One multiplication, at the highest clock',
    better: 'lower',
    praise: 'is the fastest',
    of: nanoseconds,
    text: (value) => scaled(value, ['ns', 'µs', 'ms', 's']),
  },
  energy: {
    title: 'Energy',
    description: 'One multiplication, dynamic and leakage',
    better: 'lower',
    praise: 'uses the least energy',
    of: (record) => record.energyPj,
    text: (value) => scaled(value, ['pJ', 'nJ', 'µJ', 'mJ']),
  },
  clock: {
    title: 'Clock',
    description: 'The highest that the critical path allows',
    better: 'higher',
    praise: 'has the highest clock',
    of: (record) => record.mhz,
    text: (value) => scaled(value, ['MHz', 'GHz']),
  },
  'area-time': {
    title: 'Area × time',
    description: 'Low when area is well spent',
    better: 'lower',
    praise: 'has the least area × time',
    of: (record) => {
      const time = nanoseconds(record);
      return time === undefined || record.area === undefined ? undefined : record.area * time;
    },
    text: (value, areaUnit) => `${areaText(value, areaUnit)}·ns`,
  },
};

/** A dash where the record lacks the figure. */
export function metricText(id: MetricId, record: CostRecord): string {
  const value = METRICS[id].of(record);
  return value === undefined ? '–' : METRICS[id].text(value, record.areaUnit);
}

/** Lower is better, whatever the metric, and a missing figure is worst. */
export function penalty(id: MetricId, record: CostRecord): number {
  const value = METRICS[id].of(record);
  if (value === undefined) return Infinity;
  return METRICS[id].better === 'lower' ? value : -value;
}

/** The records that no other matches on both metrics and beats on one. */
export function paretoFront(records: readonly CostRecord[], axes: readonly MetricId[]): CostRecord[] {
  const beats = (rival: CostRecord, record: CostRecord): boolean =>
    axes.every((id) => penalty(id, rival) <= penalty(id, record)) &&
    axes.some((id) => penalty(id, rival) < penalty(id, record));
  return records.filter((record) => !records.some((rival) => beats(rival, record)));
}
