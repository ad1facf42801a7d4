import { groups } from 'd3-array';
import { useEffect, useMemo, useState } from 'react';
import type { CostRecord } from '../../catalog/records';
import { coreId, type CoreSpec } from '../../results/cores';
import { coreEntry, type Entry } from '../../results/entries';
import type { ExploreState } from '../../results/state';
import { type Haltable, useHalt } from '../../ui/useHalt';
import { startComposer } from './composer';

export interface Cores extends Haltable {
  /** Those that have arrived, on the technology asked for. */
  readonly entries: readonly Entry[];
  readonly done: number;
  readonly total: number;
}

/** By scheduler and name: the core on each technology. */
type Memory = Map<string, readonly Entry[]>;

/** Each arrival redraws everything, so they are shown in batches. */
const REDRAW_MS = 600;

const memories = new WeakMap<readonly CostRecord[], Memory>();

function memoryOf(records: readonly CostRecord[]): Memory {
  const memory = memories.get(records) ?? new Map<string, readonly Entry[]>();
  memories.set(records, memory);
  return memory;
}

/** Composes what is not remembered, for as long as the caller is mounted. `specs` must be memoised. */
export function useCores(
  records: readonly CostRecord[],
  specs: readonly CoreSpec[],
  { target, schedule }: Pick<ExploreState, 'target' | 'schedule'>,
): Cores {
  const memory = memoryOf(records);
  const [size, setSize] = useState(0);
  const [haltable, fail] = useHalt(specs, 'Composing');
  const { halt } = haltable;

  useEffect(() => {
    const missing = specs.filter((spec) => !memory.has(schedule + coreId(spec)));
    if (halt !== undefined || missing.length === 0) return undefined;
    const batches = groups(missing, ({ bits, coords, formulas, method }) =>
      [bits, coords, formulas, method].join(),
    );
    let shownAt = -Infinity;
    return startComposer(
      records,
      async (composer) => {
        for (const [, [first, ...rest]] of batches) {
          for (const { spec, cores } of first ? await composer.compose([first, ...rest], schedule) : []) {
            memory.set(
              schedule + coreId(spec),
              cores.map((core) => coreEntry(spec, core)),
            );
          }
          if (performance.now() - shownAt < REDRAW_MS) continue;
          shownAt = performance.now();
          setSize(memory.size);
        }
        setSize(memory.size);
      },
      fail,
    );
  }, [records, memory, specs, schedule, halt, fail]);

  const arrived = useMemo(() => {
    const found = specs
      .map((spec) => memory.get(schedule + coreId(spec)))
      .filter((each) => each !== undefined);
    const entries = found.flat().filter(({ record }) => record.target === target);
    return { entries, done: found.length, size };
  }, [memory, specs, schedule, target, size]);

  return { ...arrived, total: specs.length, ...haltable };
}
