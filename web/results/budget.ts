import { greatest, sort } from 'd3-array';
import { type MetricId, METRICS, metricText, penalty, readableArea } from '../catalog/metrics';
import type { CostRecord } from '../catalog/records';
import { quote } from '../config/fields';
import { countText } from '../config/numberText';
import { isProblem, orProblem, type Problem, Refusal } from '../math/refusal';
import { type Entry, nameInSentence } from './entries';
import { readFigure } from './own/cells';

export interface Device {
  readonly id: string;
  /** Each LUT has a flip-flop beside it. */
  readonly luts: number;
  readonly dsps: number;
  readonly blockRams: number;
}

/**
 * Lattice's ECP5 family, as nextpnr 0.11 counts it. It gives the smallest the next one's die, so that row is
 * from the family's data sheet (FPGA-DS-02012, Table 1.1), in round figures. A DSP is one 18 × 18 multiplier.
 */
export const DEVICES: readonly Device[] = [
  { id: 'LFE5U-12', luts: 12_000, dsps: 28, blockRams: 32 },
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

const GATES = /^(.*?)\s*(k?)GE$/i;

/** The area of one gate equivalent in the unit that people read, where these records tell it. */
export function gateAreaOf(records: readonly CostRecord[], target: string): number | undefined {
  const own = records.filter((record) => record.target === target);
  if (own.some(({ areaUnit }) => areaUnit === 'GE')) return 1;
  // The counts are rounded, so the largest tells it best.
  const { area, areaUnit, gateEquivalents } = greatest(own, (record) => record.gateEquivalents) ?? {};
  return area && gateEquivalents && area / gateEquivalents / readableArea(areaUnit).size;
}

/** An empty field sets no limit. An area may be in `GE` or `kGE`, if the technology has a `gateArea`. */
export function readLimit(field: string, text = '', gateArea?: number): number | undefined {
  if (text.trim() === '') return undefined;
  const [, gates, kilo] = (field === 'area' && GATES.exec(text.trim())) || [];
  const value = readFigure(gates ?? text, '.');
  if (value === undefined || value <= 0) {
    const examples = gateArea === undefined ? '12.5' : '12.5 or 100 kGE';
    throw new Refusal(
      field,
      `${quote(text)} is not a positive number. Type one such as ${examples}, or leave it empty.`,
    );
  }
  if (gates === undefined) return value;
  if (gateArea === undefined)
    throw new Refusal(
      field,
      'This technology has no gate equivalents. Type a plain number, in its own unit.',
    );
  return value * (kilo ? 1000 : 1) * gateArea;
}

interface Limits {
  readonly area?: string;
  readonly clock?: string;
  readonly target: string;
}

export function limitProblem(limits: Limits, records: readonly CostRecord[]): Problem | undefined {
  return (['area', 'clock'] as const)
    .map((key) =>
      orProblem(() =>
        readLimit(key, limits[key], key === 'area' ? gateAreaOf(records, limits.target) : undefined),
      ),
    )
    .find(isProblem);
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

export interface BudgetAnswer {
  /** Those that meet the budget or, if none does, the nearest. */
  readonly listed: readonly Entry[];
  readonly isMet: boolean;
  /** The one that `point` names if it is listed, or else the first. */
  readonly selected?: Entry;
  /** Names the selected entry and no other, because its details and its link stand beside the sentence. */
  readonly text?: string;
}

export function answerBudget(entries: readonly Entry[], budget: Budget, point?: string): BudgetAnswer {
  const { goal, mhz } = budget;
  const ranked = rankWithin(entries, budget);
  const isMet = ranked.length > 0;
  const { by, nearest: listed } = isMet ? { by: goal, nearest: ranked } : nearestTo(entries, budget);
  const [first] = listed;
  const selected = listed.find(({ id }) => id === point) ?? first;
  const tally =
    entries[0] &&
    `At ${entries[0].record.bits} bits, ${countText(ranked.length)} of ${countText(entries.length)} ${ranked.length === 1 ? 'meets' : 'meet'} the budget.`;
  if (first === undefined || selected === undefined) return { listed, isMet, text: tally };

  const [name, best] = [nameInSentence(selected), metricText(by, first.record)];
  const clock = mhz === undefined ? 'its own clock' : 'the fixed clock';
  const closest =
    by === 'clock' ? 'highest clock is' : `smallest${mhz === undefined ? '' : ' at that clock'} takes`;
  let finding = `${name} ${METRICS[goal].praise}: ${best}, at ${clock}.`;
  if (!isMet) finding = `The ${closest} ${best}, and the table lists the nearest. Selected: ${name}.`;
  else if (selected !== first)
    finding = `${name} is selected, and ranks ${countText(listed.indexOf(selected) + 1)}: ${metricText(goal, selected.record)}, at ${clock}. The best has ${best}.`;
  return { listed, isMet, selected, text: `${tally} ${finding}` };
}
