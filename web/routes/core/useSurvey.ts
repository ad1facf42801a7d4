import { LRUCache } from 'lru-cache';
import { useCallback } from 'react';
import { type CoreConfig, coreFields } from '../../config/core';
import { type Task, useTask, type Work } from '../../features/tasks/useTask';
import type { Measurement } from '../../sim/survey/measure';
import { withWorker } from '../../workers/start';

export interface Survey {
  readonly task: Task;
  /** In the order of the configurations, with gaps for those still to come. */
  readonly results: readonly (Measurement | undefined)[];
}

// Shared by the tabs and kept while they are shut, so that opening a row does not count them all again.
const measured = new LRUCache<string, Measurement>({ max: 500 });

const keyOf = (config: CoreConfig): string => JSON.stringify(coreFields(config));

/** Counts on the model for as long as the caller is mounted. `configs` must be memoised. */
export function useSurvey(configs: readonly CoreConfig[]): Survey {
  const task = useTask(
    useCallback<Work<void>>(
      ({ signal, report }) =>
        withWorker('survey', signal, async (survey) => {
          for (const [index, config] of configs.entries()) {
            if (measured.has(keyOf(config))) continue;
            measured.set(keyOf(config), await survey.measure(config));
            report((index + 1) / configs.length);
          }
        }),
      [configs],
    ),
  );
  return { task, results: configs.map((config) => measured.get(keyOf(config))) };
}
