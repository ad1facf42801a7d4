import { greatest, group, least } from 'd3-array';
import { METRICS, type MetricId, metricText, paretoFront, penalty } from '../../catalog/metrics';
import { type Entry, FACETS, type Facet } from './entries';
import type { ExploreState } from './state';

/** What the filters leave, and how it ranks. */
export interface Survey {
  readonly shown: readonly Entry[];
  /** Each field size has its own front: a small multiplier beats a large one only by doing less. */
  readonly front: ReadonlySet<Entry>;
  readonly selected: Entry | undefined;
  /** One sentence on the selected entry's field size. */
  readonly verdict: string;
}

function best(entries: readonly Entry[], metric: MetricId): Entry | undefined {
  return least(entries, ({ record }) => penalty(metric, record));
}

function verdictOn(rivals: readonly Entry[], { x, y }: ExploreState): string {
  const [first, second] = [best(rivals, x), best(rivals, y)];
  if (first === undefined || second === undefined)
    return 'Nothing was synthesised that passes these filters.';
  const opening = `At ${first.record.bits} bits, ${first.design.id}`;
  if (rivals.length === 1) return `${opening} is the only design that passes these filters.`;
  const claim = (metric: MetricId, { record }: Entry): string =>
    `${METRICS[metric].praise} (${metricText(metric, record)})`;
  if (x === y) return `${opening} ${claim(x, first)}.`;
  return `${opening} ${claim(x, first)} and ${first === second ? '' : `${second.design.id} `}${claim(y, second)}.`;
}

export function survey(entries: readonly Entry[], state: ExploreState): Survey {
  const axes = [state.x, state.y];
  const passes = (entry: Entry, facet: Facet): boolean =>
    state[facet].length === 0 || state[facet].includes(FACETS[facet](entry));
  const shown = entries.filter(
    (entry) =>
      entry.record.target === state.target &&
      passes(entry, 'bits') &&
      passes(entry, 'radix') &&
      axes.every((metric) => METRICS[metric].of(entry.record) !== undefined),
  );
  const bySize = group(shown, FACETS.bits);
  const unbeaten = new Set(
    [...bySize.values()].flatMap((rivals) =>
      paretoFront(
        rivals.map(({ record }) => record),
        axes,
      ),
    ),
  );

  // When a filter hides the chosen point, its design stays selected if it can.
  const wanted = entries.find(({ id }) => id === state.point);
  const rivalsOf = (entry: Entry | undefined): Entry[] => (entry && bySize.get(entry.record.bits)) ?? [];
  const atSize = rivalsOf(wanted).length > 0 ? rivalsOf(wanted) : rivalsOf(greatest(shown, FACETS.bits));
  const selected =
    atSize.find((entry) => entry === wanted) ??
    atSize.find(({ design }) => design === wanted?.design) ??
    best(atSize, state.y);

  const front = new Set(shown.filter(({ record }) => unbeaten.has(record)));
  return { shown, front, selected, verdict: verdictOn(atSize, state) };
}
