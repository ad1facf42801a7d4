import { useMemo } from 'react';
import type { Entry } from '../../results/entries';
import { type Space, specsOf } from '../../results/space';
import type { ExploreState } from '../../results/state';
import { type Filters, passes, storedEntries } from '../../results/survey';
import { type Cores, useCores } from './useCores';

export interface Selection {
  /** All that pass the filters, whatever figures they have. */
  readonly entries: readonly Entry[];
  readonly cores: Cores;
}

/** Stays the same object while other keys change, so that a click on a point does not restart the composing. */
export function useFilters({ of, regular, bits, radix, digit, coords, muls, method }: Filters): Filters {
  const text = JSON.stringify({ of, regular, bits, radix, digit, coords, muls, method });
  return useMemo(() => JSON.parse(text) as Filters, [text]);
}

/** Composes the cores that pass the filters, if `isWanted`. */
export function useSelection(space: Space, state: ExploreState, isWanted: boolean): Selection {
  const filters = useFilters(state);
  const { target, beside } = state;
  const specs = useMemo(() => {
    const sizes = filters.of === 'core' && isWanted ? (space.coreSizes.get(target) ?? []) : [];
    const chosen = sizes.filter((bits) => filters.bits.length === 0 || filters.bits.includes(String(bits)));
    return specsOf(chosen.toReversed(), (knobs) => passes(knobs, filters));
  }, [space, target, filters, isWanted]);
  const cores = useCores(space.records, specs, state);
  const entries = useMemo(() => {
    const stored = storedEntries(space, { of: filters.of, target, beside });
    return [...cores.entries, ...stored.filter(({ record }) => passes(record, filters))];
  }, [space, filters, target, beside, cores.entries]);
  return { entries, cores };
}
