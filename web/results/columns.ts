import { ascending, descending } from 'd3-array';
import { radixText } from '../catalog/design';
import { METRIC_IDS, type MetricId, METRICS, metricText } from '../catalog/metrics';
import { countText } from '../config/numberText';
import { type Entry, facetOf, programName, shortName } from './entries';
import type { Column, ExploreState } from './state';

interface ColumnSpec {
  readonly title: string;
  readonly value: (entry: Entry) => number | string | undefined;
  readonly text?: (entry: Entry) => string;
}

function metricColumn(id: MetricId): ColumnSpec {
  const { title, of } = METRICS[id];
  return { title, value: ({ record }) => of(record), text: ({ record }) => metricText(id, record) };
}

export const SPECS: Readonly<Record<Column, ColumnSpec>> = {
  design: {
    title: 'Design',
    value: ({ record }) => `${record.design} ${String(record.digit ?? record.muls).padStart(3)}`,
    text: ({ record }) => shortName(record),
  },
  program: { title: 'Program', value: ({ record }) => programName(record) || undefined },
  bits: { title: 'Bits', value: ({ record }) => record.bits },
  radix: {
    title: 'Radix',
    value: ({ record }) => facetOf('radix', record),
    text: ({ design }) => (design ? radixText(design.radix) : '–'),
  },
  cycles: {
    title: 'Cycles',
    value: ({ record }) => record.cycles,
    text: ({ record }) => (record.cycles ? countText(record.cycles) : '–'),
  },
  ...(Object.fromEntries(METRIC_IDS.map((id) => [id, metricColumn(id)])) as Record<MetricId, ColumnSpec>),
};

/** The measured figures always, and a derived one while it is on an axis. A column with nothing in it is left out. */
export function columnsFor(entries: readonly Entry[], { of, x, y, sort }: ExploreState): Column[] {
  const settings: Column[] =
    of === 'core'
      ? ['program', 'bits']
      : ['bits', ...(of === 'multiplier' ? (['radix'] as const) : []), 'cycles'];
  const wanted = new Set<Column>(['design', ...settings, 'area', 'time', 'energy', 'clock', x, y, sort]);
  return [...wanted].filter((column) => entries.some((entry) => SPECS[column].value(entry) !== undefined));
}

/** A missing value goes last in either order. */
export function sortEntries(
  entries: readonly Entry[],
  { sort, order }: Pick<ExploreState, 'sort' | 'order'>,
): Entry[] {
  const compare = order === 'ascending' ? ascending : descending;
  return entries
    .map((entry) => ({ entry, value: SPECS[sort].value(entry) }))
    .sort(
      (a, b) =>
        Number(a.value === undefined) - Number(b.value === undefined) || compare(a.value, b.value) || 0,
    )
    .map(({ entry }) => entry);
}
