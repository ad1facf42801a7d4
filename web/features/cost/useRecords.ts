import type { CostRecord } from '../../catalog/records';
import { messageOf } from '../../math/refusal';
import { downloadRecords } from '../../sim/download';
import { useTask } from '../tasks/useTask';

/** Both are absent while the records load. */
export interface LoadedRecords {
  readonly records?: readonly CostRecord[];
  readonly failure?: string;
}

/** It fetches once for all pages, and again after a failure. */
function loader(only?: 'units'): () => Promise<LoadedRecords> {
  let request: Promise<LoadedRecords> | undefined;
  return () =>
    (request ??= downloadRecords(only).then(
      (records) => ({ records }),
      (error: unknown) => {
        request = undefined;
        return {
          failure: `The synthesis results did not load. Reload the page to try again. (${messageOf(error)})`,
        };
      },
    ));
}

export const loadRecords = loader();
const loadUnitRecords = loader('units');

/** The area, time and energy records. The first page needs only those of units on the cell library. */
export function useRecords(only?: 'units'): LoadedRecords {
  return useTask(only ? loadUnitRecords : loadRecords).value ?? {};
}
