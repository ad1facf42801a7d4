import { METRIC_IDS, type MetricId } from '../../catalog/metrics';
import { type Fields, parseChoice, quote } from '../../config/fields';
import { Refusal } from '../../math/refusal';
import { type Entry, type Facet, valuesOf } from './entries';

export const COLUMNS = ['design', 'bits', 'radix', 'cycles', ...METRIC_IDS] as const;
export type Column = (typeof COLUMNS)[number];

const ORDERS = ['ascending', 'descending'] as const;
const ALL = 'all';

/** A facet with no values chosen lets everything through. */
export interface ExploreState extends Readonly<Record<Facet, readonly number[]>> {
  readonly x: MetricId;
  readonly y: MetricId;
  /** One at a time, since figures from different technologies do not compare. */
  readonly target: string;
  readonly sort: Column;
  readonly order: (typeof ORDERS)[number];
  readonly point: string | undefined;
}

function readFacet(facet: Facet, text: string, entries: readonly Entry[]): number[] {
  const choices = [ALL, ...valuesOf(facet, entries).map(String)];
  const chosen = text.split(',').map((part) => parseChoice(facet, part, choices));
  return chosen.includes(ALL) ? [] : chosen.map(Number);
}

/** Throws a Refusal that names the key at fault. */
export function readExploreState(fields: Fields, entries: readonly Entry[]): ExploreState {
  const { x = 'area', y = 'time', target = 'asic', bits = ALL, radix = ALL } = fields;
  const { sort = 'bits', order = 'descending', point } = fields;
  if (point !== undefined && !entries.some(({ id }) => id === point)) {
    throw new Refusal('point', `No record is named ${quote(point)}. Leave point out to see them all.`);
  }
  return {
    x: parseChoice('x', x, METRIC_IDS),
    y: parseChoice('y', y, METRIC_IDS),
    target: parseChoice('target', target, [...new Set(entries.map(({ record }) => record.target))]),
    bits: readFacet('bits', bits, entries),
    radix: readFacet('radix', radix, entries),
    sort: parseChoice('sort', sort, COLUMNS),
    order: parseChoice('order', order, ORDERS),
    point,
  };
}

export function exploreFields({ x, y, target, bits, radix, sort, order, point }: ExploreState): Fields {
  const list = (values: readonly number[]): string => values.join(',') || ALL;
  return { x, y, target, bits: list(bits), radix: list(radix), sort, order, ...(point && { point }) };
}
