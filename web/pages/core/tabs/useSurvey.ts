import { useEffect, useState } from 'react';
import type { CoreConfig } from '../../../config/core';
import { startSurvey } from '../../../sim/survey/client';
import type { Measurement } from '../../../sim/survey/measure';
import { identityOf } from '../form';

export interface Survey {
  /** In the order of the configurations, with gaps for those still to come. */
  readonly results: readonly (Measurement | undefined)[];
  /** Why it is not counting, if it was cut short. */
  readonly halt?: string;
  readonly cancel: () => void;
  readonly resume: () => void;
}

const MOST_REMEMBERED = 500;

// Shared by the tabs and kept while they are shut, so that opening a row does not count them all again.
const remembered = new Map<string, Measurement>();

function recall(config: CoreConfig): Measurement | undefined {
  return remembered.get(identityOf(config));
}

/** Counts on the model for as long as the caller is mounted. `configs` must be memoised. */
export function useSurvey(configs: readonly CoreConfig[]): Survey {
  const [, setArrivals] = useState(0);
  const [halted, setHalted] = useState<{ readonly configs: typeof configs; readonly why: string }>();
  const halt = halted?.configs === configs ? halted.why : undefined;

  useEffect(() => {
    if (halt !== undefined || configs.every(recall)) return undefined;
    const wanted = new Set(configs.map(identityOf));
    for (const key of remembered.keys()) {
      if (remembered.size > MOST_REMEMBERED && !wanted.has(key)) remembered.delete(key);
    }
    return startSurvey(
      configs.filter((config) => !recall(config)),
      (config, measurement) => {
        remembered.set(identityOf(config), measurement);
        setArrivals((count) => count + 1);
      },
      (message) => setHalted({ configs, why: `Counting failed: ${message}` }),
    );
  }, [configs, halt]);

  return {
    results: configs.map(recall),
    halt,
    cancel: () => setHalted({ configs, why: 'Counting was cancelled.' }),
    resume: () => setHalted(undefined),
  };
}
