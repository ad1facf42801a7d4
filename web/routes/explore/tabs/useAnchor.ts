import { useMemo } from 'react';
import { parseCoreId } from '../../../results/cores';
import type { Entry } from '../../../results/entries';
import type { Sweep } from '../../../results/state';
import { passes, survey } from '../../../results/survey';
import { useCores } from '../useCores';
import { useFilters } from '../useSelection';
import type { TabProps } from './types';

/** The entry that a sweep starts from. Unless the link names one, it waits for every core, as the best would keep changing. */
export function useAnchor(
  { space, state, selection: { entries, cores } }: TabProps,
  along: Sweep,
): Entry | undefined {
  const { y, target, point = '' } = state;
  // A core that was picked from the sweep may lie outside the filter on the swept setting.
  const filters = useFilters({ ...state, [along]: [] });
  const specs = useMemo(() => {
    const spec = parseCoreId(point);
    return spec && space.coreSizes.has(target) && passes(spec, filters) ? [spec] : [];
  }, [space, target, point, filters]);
  const named = useCores(space.records, specs, state);
  const { selected } = useMemo(
    () => survey(entries, { x: y, y, target, point }),
    [entries, y, target, point],
  );
  const isSettled = cores.done === cores.total || cores.halt !== undefined;
  return named.entries[0] ?? (isSettled ? selected : undefined);
}
