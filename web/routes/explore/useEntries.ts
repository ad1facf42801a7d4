// The entries that a view shows: stored records, and cores that are composed on demand in a worker.
import { groups } from 'd3-array';
import { useCallback, useMemo } from 'react';
import { type Task, useTask, type Work } from '../../features/tasks/useTask';
import { coreId, type CoreSpec, parseCoreId } from '../../results/cores';
import { coreEntry, type Entry } from '../../results/entries';
import { type Filters, passesFilters, type Space, specsOf, storedEntries } from '../../results/space';
import type { ExploreState, Sweep } from '../../results/state';
import { tradeOffsOf } from '../../results/tradeOffs';
import { isInSweep } from '../../results/trends';
import { withWorker } from '../../workers/start';

interface Composed {
  /** Those that have arrived, on the technology asked for. */
  readonly entries: readonly Entry[];
  readonly done: number;
}

export interface Cores extends Composed {
  readonly total: number;
  readonly task: Task;
  readonly isComposing: boolean;
}

/** Each arrival redraws everything, so they are shown in batches. */
const REDRAW_MS = 600;

/** Composes those that the space does not hold yet. `specs` must be memoised. */
function useCores(
  { records, composed }: Space,
  specs: readonly CoreSpec[],
  { target, schedule }: ExploreState,
): Cores {
  const collect = useCallback((): Composed => {
    const found = specs
      .map((spec) => composed.get(schedule + coreId(spec)))
      .filter((each) => each !== undefined);
    return { entries: found.flat().filter(({ record }) => record.target === target), done: found.length };
  }, [composed, specs, schedule, target]);

  const work = useMemo((): Work<Composed> | undefined => {
    const isMissing = (spec: CoreSpec): boolean => !composed.has(schedule + coreId(spec));
    if (!specs.some(isMissing)) return undefined;
    return ({ signal, report }) =>
      withWorker('compose', signal, async (composer) => {
        await composer.setRecords(records);
        const batches = groups(specs.filter(isMissing), ({ bits, coords, formulas, method }) =>
          [bits, coords, formulas, method].join(),
        );
        let shownAt = -Infinity;
        for (const [index, [, [first, ...rest]]] of batches.entries()) {
          for (const { spec, cores } of first ? await composer.compose([first, ...rest], schedule) : [])
            composed.set(
              schedule + coreId(spec),
              cores.map((core) => coreEntry(spec, core)),
            );
          if (performance.now() - shownAt < REDRAW_MS) continue;
          shownAt = performance.now();
          report((index + 1) / batches.length, collect());
        }
        return collect();
      });
  }, [records, composed, specs, schedule, collect]);

  const task = useTask(work);
  const arrived = useMemo(() => task.value ?? collect(), [task.value, collect]);
  return { ...arrived, total: specs.length, task, isComposing: task.status.kind === 'running' };
}

export interface Filtered {
  /** All that pass the filters, whatever figures they have. */
  readonly entries: readonly Entry[];
  readonly cores: Cores;
}

/** Stays the same object while other keys change, so that a click on a point does not restart the composing. */
function useFilters({ of, regular, bits, radix, digit, coords, muls, method }: Filters): Filters {
  const text = JSON.stringify({ of, regular, bits, radix, digit, coords, muls, method });
  return useMemo(() => JSON.parse(text) as Filters, [text]);
}

/** Composes the cores that pass the filters, if `isWanted`. */
export function useFiltered(space: Space, state: ExploreState, isWanted: boolean): Filtered {
  const filters = useFilters(state);
  const { target, beside } = state;
  const specs = useMemo(() => {
    const sizes = filters.of === 'core' && isWanted ? (space.coreSizes.get(target) ?? []) : [];
    const chosen = sizes.filter((bits) => filters.bits.length === 0 || filters.bits.includes(String(bits)));
    return specsOf(chosen.toReversed(), (parameters) => passesFilters(parameters, filters));
  }, [space, target, filters, isWanted]);
  const cores = useCores(space, specs, state);
  const entries = useMemo(() => {
    const stored = storedEntries(space, { of: filters.of, target, beside });
    return [...cores.entries, ...stored.filter(({ record }) => passesFilters(record, filters))];
  }, [space, filters, target, beside, cores.entries]);
  return { entries, cores };
}

/** The entries that differ from the anchor in one setting: of every design, or of its own alone. The filter on that setting is lifted. */
export function useSweep(
  space: Space,
  state: ExploreState,
  anchor: Entry | undefined,
  along: Sweep,
  isOneDesign = false,
): Filtered {
  const { target } = state;
  const filters = useFilters({ ...state, bits: along === 'digit' ? state.bits : [], [along]: [] });
  const id = anchor?.id ?? '';
  const specs = useMemo(() => {
    const core = parseCoreId(id);
    if (core === undefined) return [];
    const sizes = along === 'bits' ? (space.coreSizes.get(target) ?? []) : [core.bits];
    return specsOf(
      sizes,
      (parameters) =>
        (!isOneDesign || parameters.design === core.design) &&
        isInSweep(parameters, core, along) &&
        passesFilters(parameters, filters),
    );
  }, [space, target, id, along, filters, isOneDesign]);
  const cores = useCores(space, specs, state);
  const entries = useMemo(() => {
    const stored = storedEntries(space, { of: filters.of, target, beside: false });
    const variants = stored.filter(
      ({ record }) => anchor && isInSweep(record, anchor.record, along) && passesFilters(record, filters),
    );
    return [...cores.entries, ...variants];
  }, [space, target, anchor, along, filters, cores.entries]);
  return { entries, cores };
}

/** The entry that a sweep starts from. Unless the link names one, it waits for every core, as the best would keep changing. */
export function useAnchor(
  space: Space,
  state: ExploreState,
  { entries, cores }: Filtered,
  along: Sweep,
): Entry | undefined {
  const { y, target, point = '' } = state;
  // A core that was picked from the sweep may lie outside the filter on the swept setting.
  const filters = useFilters({ ...state, [along]: [] });
  const specs = useMemo(() => {
    const spec = parseCoreId(point);
    return spec && filters.of === 'core' && space.coreSizes.has(target) && passesFilters(spec, filters)
      ? [spec]
      : [];
  }, [space, target, point, filters]);
  const named = useCores(space, specs, state);
  const { selected } = useMemo(
    () => tradeOffsOf(entries, { x: y, y, target, point }),
    [entries, y, target, point],
  );
  return named.entries[0] ?? (cores.isComposing ? undefined : selected);
}
