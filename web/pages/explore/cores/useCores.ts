import { groups } from 'd3-array';
import { useEffect, useMemo, useState } from 'react';
import type { CostRecord } from '../../../catalog/records';
import { coreEntry, type Entry } from '../entries';
import type { ExploreState } from '../state';
import { startComposer } from './client';
import { coreId, type CoreSpec } from './spec';

export interface Cores {
  /** Those that have arrived, on the technology asked for. */
  readonly entries: readonly Entry[];
  readonly done: number;
  readonly total: number;
  /** Why it is not composing, if it was cut short. */
  readonly halt?: string;
  readonly cancel: () => void;
  readonly resume: () => void;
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
  const [halted, setHalted] = useState<{ readonly specs: typeof specs; readonly why: string }>();
  const halt = halted?.specs === specs ? halted.why : undefined;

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
      (message) => setHalted({ specs, why: `Composing failed: ${message}` }),
    );
  }, [records, memory, specs, schedule, halt]);

  const arrived = useMemo(() => {
    const found = specs
      .map((spec) => memory.get(schedule + coreId(spec)))
      .filter((each) => each !== undefined);
    const entries = found.flat().filter(({ record }) => record.target === target);
    return { entries, done: found.length, size };
  }, [memory, specs, schedule, target, size]);

  return {
    ...arrived,
    total: specs.length,
    halt,
    cancel: () => setHalted({ specs, why: 'Composing was cancelled.' }),
    resume: () => setHalted(undefined),
  };
}
