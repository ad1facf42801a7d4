import { greatest, group, least } from 'd3-array';
import { type MetricId, METRICS, metricText, paretoFront, penalty } from '../catalog/metrics';
import {
  type Entry,
  type Facet,
  FACET_IDS,
  facetOf,
  isRegular,
  type Knobs,
  programName,
  shortName,
} from './entries';
import type { Space } from './space';
import type { ExploreState } from './state';

export type Filters = Pick<ExploreState, Facet | 'of' | 'regular'>;

/** What the filters leave, and how it ranks. */
export interface Survey {
  readonly shown: readonly Entry[];
  /** Each field size has its own front: a small multiplier beats a large one only by doing less. */
  readonly front: ReadonlySet<Entry>;
  readonly selected: Entry | undefined;
  /** The entries that the selected one competes with. */
  readonly rivals: readonly Entry[];
}

export function passes(knobs: Knobs, filters: Filters): boolean {
  if (filters.of === 'core' && filters.regular && !isRegular(knobs)) return false;
  return FACET_IDS.every(
    (key) => filters[key].length === 0 || filters[key].includes(String(facetOf(key, knobs))),
  );
}

/** The stored entries of the chosen kind and technology, with the user's own if they are wanted beside them. */
export function storedEntries(
  { entries }: Space,
  state: Pick<ExploreState, 'of' | 'target' | 'beside'>,
): Entry[] {
  const areaUnit = entries.find(
    ({ subject, record }) =>
      record.target === state.target &&
      record.areaUnit &&
      (subject === state.of || record.origin !== 'published'),
  )?.record.areaUnit;
  return entries.flatMap((entry) => {
    const { subject, source, record } = entry;
    if (subject !== state.of) return [];
    if (record.target === state.target) return entry;
    if (!state.beside || source !== 'own') return [];
    // Areas in different units cannot share an axis.
    return record.areaUnit === areaUnit ? entry : { ...entry, record: { ...record, area: undefined } };
  });
}

/** Entries compete only within one size and one technology. */
export function groupOf({ record, source }: Entry, target: string): string {
  return `${record.bits} bits${source === 'own' && record.target !== target ? `, ${record.target}` : ''}`;
}

export function best(entries: readonly Entry[], metric: MetricId): Entry | undefined {
  return least(entries, ({ record }) => penalty(metric, record));
}

export function nameInSentence({ record }: Entry): string {
  const program = programName(record);
  return program === '' ? shortName(record) : `${shortName(record)} (${program})`;
}

/** One sentence on the selected entry's field size. */
export function verdictOn({ rivals }: Survey, { x, y }: Pick<ExploreState, 'x' | 'y'>): string | undefined {
  const [first, second] = [best(rivals, x), best(rivals, y)];
  if (first === undefined || second === undefined) return undefined;
  const opening = `At ${first.record.bits} bits, ${nameInSentence(first)}`;
  if (rivals.length === 1) return `${opening} is the only design that passes these filters.`;
  const claim = (metric: MetricId, { record }: Entry): string =>
    `${METRICS[metric].praise} (${metricText(metric, record)})`;
  if (x === y) return `${opening} ${claim(x, first)}.`;
  return `${opening} ${claim(x, first)} and ${first === second ? '' : `${nameInSentence(second)} `}${claim(y, second)}.`;
}

/** Of entries that have passed the filters, shows those that have both figures. */
export function survey(
  entries: readonly Entry[],
  { x, y, target, point }: Pick<ExploreState, 'x' | 'y' | 'target' | 'point'>,
): Survey {
  const shown = entries.filter(({ record }) => [x, y].every((id) => METRICS[id].of(record) !== undefined));
  const groups = group(shown, (entry) => groupOf(entry, target));
  const unbeaten = new Set(
    [...groups.values()].flatMap((members) =>
      paretoFront(
        members.map(({ record }) => record),
        [x, y],
      ),
    ),
  );

  // When a filter hides the chosen point, its design stays selected if it can.
  const wanted = shown.find(({ id }) => id === point);
  const [, design, bits] = point?.split('.') ?? [];
  const ours = shown.filter(({ record }) => record.target === target);
  const anchor =
    wanted ??
    ours.find(({ record }) => record.bits === Number(bits)) ??
    greatest(ours, ({ record }) => record.bits) ??
    shown[0];
  const rivals = (anchor && groups.get(groupOf(anchor, target))) ?? [];
  const alike = rivals.filter(({ record }) => record.design === design);
  const twinId = point?.replace(`.${bits}.`, `.${anchor?.record.bits}.`);
  const selected = wanted ?? alike.find(({ id }) => id === twinId) ?? best(alike, y) ?? best(rivals, y);
  return { shown, front: new Set(shown.filter(({ record }) => unbeaten.has(record))), selected, rivals };
}
