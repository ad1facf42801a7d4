import type { CostRecord } from '../../catalog/records';
import { messageOf } from '../../math/refusal';
import { useTask } from '../tasks/useTask';

/** Both are absent while the records load. */
export interface LoadedRecords {
  readonly records?: readonly CostRecord[];
  readonly failure?: string;
}

async function fetchRecords(): Promise<CostRecord[]> {
  // The schema's library is large, and no page needs it for its first picture.
  const { RECORD_FILES, parseRecords } = await import('../../catalog/records');
  const lists = RECORD_FILES.map(async (file) => {
    const response = await fetch(`${import.meta.env.BASE_URL}data/${file}`);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
    return parseRecords(await response.text(), file);
  });
  return (await Promise.all(lists)).flat();
}

let request: Promise<LoadedRecords> | undefined;

export function loadRecords(): Promise<LoadedRecords> {
  request ??= fetchRecords().then(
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
