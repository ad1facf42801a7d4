import { useMemo } from 'react';
import { parseCoreId } from '../../results/cores';
import type { Entry } from '../../results/entries';
import { type Space, specsOf } from '../../results/space';
import type { ExploreState, Sweep } from '../../results/state';
import { passes, storedEntries } from '../../results/survey';
import { isInSweep } from './lines';
import { useCores } from './useCores';
import { type Selection, useFilters } from './useSelection';

/** The anchor's kin along one setting: those of every design, or of its own alone. The filter on that setting is lifted. */
export function useSweep(
  space: Space,
  state: ExploreState,
  anchor: Entry | undefined,
  along: Sweep,
  isOneDesign = false,
): Selection {
  const { target } = state;
  const filters = useFilters({ ...state, bits: along === 'digit' ? state.bits : [], [along]: [] });
  const id = anchor?.id ?? '';
  const specs = useMemo(() => {
    const core = parseCoreId(id);
    if (core === undefined) return [];
    const sizes = along === 'bits' ? (space.coreSizes.get(target) ?? []) : [core.bits];
    return specsOf(
      sizes,
      (knobs) =>
        (!isOneDesign || knobs.design === core.design) &&
        isInSweep(knobs, core, along) &&
        passes(knobs, filters),
    );
  }, [space, target, id, along, filters, isOneDesign]);
  const cores = useCores(space.records, specs, state);
  const entries = useMemo(() => {
    const stored = storedEntries(space, { of: filters.of, target, beside: false });
    const kin = stored.filter(
      ({ record }) => anchor && isInSweep(record, anchor.record, along) && passes(record, filters),
    );
    return [...cores.entries, ...kin];
  }, [space, target, anchor, along, filters, cores.entries]);
  return { entries, cores };
}
