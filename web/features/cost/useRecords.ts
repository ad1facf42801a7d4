import type { CostRecord } from '../../catalog/records';
import { messageOf } from '../../math/refusal';
import { downloadRecords } from '../../sim/download';
import { useTask } from '../tasks/useTask';

/** Both are absent while the records load. */
export interface LoadedRecords {
  readonly records?: readonly CostRecord[];
  readonly failure?: string;
}

let request: Promise<LoadedRecords> | undefined;

export function loadRecords(): Promise<LoadedRecords> {
  request ??= downloadRecords().then(
    (records) => ({ records }),
    (error: unknown) => {
      request = undefined;
      return {
        failure: `The synthesis results did not load. Reload the page to try again. (${messageOf(error)})`,
      };
    },
  );
  return request;
}

/** The area, time and energy records, fetched once for all pages. */
export function useRecords(): LoadedRecords {
  return useTask(loadRecords).value ?? {};
}
