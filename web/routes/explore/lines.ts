import { groups, sort } from 'd3-array';
import { FAMILY_TITLES, radixText, WORD_RADIX } from '../../catalog/design';
import { type MetricId, METRICS } from '../../catalog/metrics';
import { type Entry, facetOf, type Knobs, longName, shortName, type Subject } from '../../results/entries';
import type { Sweep } from '../../results/state';
import { best } from '../../results/survey';
import type { Plot } from '../../views/scatter/layout';
import { metricAxis, rampColour, shapeOf } from './plot';

export const SWEEP_TITLES: Readonly<Record<Sweep, string>> = {
  bits: 'Field size',
  radix: 'Radix',
  digit: 'Digit size',
  muls: 'Multipliers',
};

export const SWEEPS_OF: Readonly<Record<Subject, readonly [Sweep, ...Sweep[]]>> = {
  multiplier: ['bits', 'radix'],
  binary: ['bits', 'digit'],
  divider: ['bits'],
  adder: ['bits'],
  core: ['bits', 'radix', 'muls'],
};

/** A whole word at a time is drawn one step beyond radix 16, not 28. */
const WORD_PLACE = 32;

/** Whether it has the anchor's settings, apart from its design and the one that is swept. */
export function isInSweep(knobs: Knobs & { formulas?: string }, anchor: typeof knobs, along: Sweep): boolean {
  const held = [
    'muls',
    'coords',
    'formulas',
    'method',
    ...(along === 'digit' ? [] : ['bits' as const]),
  ] as const;
  return held.every((key) => key === along || knobs[key] === anchor[key]);
}

function lineOf({ record, design, subject }: Entry, along: Sweep): string {
  if (along === 'digit') return `${record.bits} bits`;
  if (along === 'radix') return design ? FAMILY_TITLES[design.family].replace(/ \(.*/, '') : record.design;
  return subject === 'binary' ? shortName(record) : record.design;
}

function placeOf({ record }: Entry, along: Sweep): number {
  const value = Number(facetOf(along, record));
  return value === WORD_RADIX ? WORD_PLACE : value;
}

/** Where a line has several entries in one place, such as a family at one radix, the best stands for them. */
export function linePoints(entries: readonly Entry[], along: Sweep, y: MetricId): Entry[] {
  const drawable = entries.filter(
    (entry) => placeOf(entry, along) > 0 && METRICS[y].of(entry.record) !== undefined,
  );
  return groups(drawable, (entry) => `${lineOf(entry, along)} ${placeOf(entry, along)}`).flatMap(
    ([, members]) => best(members, y) ?? [],
  );
}

export function linePlot(entries: readonly Entry[], along: Sweep, y: MetricId, selected?: string): Plot {
  const lines = [...new Set(entries.map((entry) => lineOf(entry, along)))];
  const points = entries.map((entry) => ({
    id: entry.id,
    label: shortName(entry.record),
    title: longName(entry.record),
    x: placeOf(entry, along),
    y: METRICS[y].of(entry.record) ?? NaN,
    group: lineOf(entry, along),
    colour: rampColour(lines.indexOf(lineOf(entry, along)) / Math.max(1, lines.length - 1)),
    shape: shapeOf(entry),
    isOnFront: true,
  }));
  const x = {
    title: along === 'bits' ? 'Field size in bits' : SWEEP_TITLES[along],
    ticks: sort(new Set(points.map((point) => point.x))),
    text: (value: number): string =>
      along === 'radix' && value === WORD_PLACE ? radixText(WORD_RADIX) : String(value),
  };
  return { points, x, y: metricAxis(y, entries), selected, isLines: true };
}
