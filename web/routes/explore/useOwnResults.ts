import { useState } from 'react';
import { messageOf, Refusal } from '../../math/refusal';
import { MOST_MEGABYTES, type OwnResults, readOwnResults } from '../../results/own/read';

export interface Own {
  readonly results?: OwnResults;
  /** Why the last file was refused. The one before it stays. */
  readonly failure?: string;
  readonly open: (file: File) => Promise<void>;
  readonly forget: () => void;
}

const STORAGE_KEY = 'fieldscope-own-results';

// Outlives the page, for a file that is too large for the tab's storage.
let latest: OwnResults | undefined;

function restore(): OwnResults | undefined {
  try {
    const [text, name] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '') as [string, string];
    return readOwnResults(text, name);
  } catch {
    return undefined;
  }
}

function keep(results?: OwnResults, text?: string): OwnResults | undefined {
  latest = results;
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    if (results) sessionStorage.setItem(STORAGE_KEY, JSON.stringify([text, results.name]));
  } catch {
    // Storage is full or forbidden, so the results last until the next reload.
  }
  return results;
}

function recall(): OwnResults | undefined {
  return (latest ??= restore());
}

/** The user's file, which is kept for as long as the browser tab. */
export function useOwnResults(): Own {
  const [results, setResults] = useState(recall);
  const [failure, setFailure] = useState<string>();

  async function open(file: File): Promise<void> {
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw new Refusal('file', `It is larger than ${MOST_MEGABYTES} MB. Split it.`);
      const text = await file.text();
      const read = readOwnResults(text, file.name);
      if (read.records.length === 0) throw new Refusal('file', `No row could be used. ${read.faults[0]}`);
      setResults(keep(read, text));
      setFailure(undefined);
    } catch (error) {
      setFailure(`${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  return { results, failure, open, forget: () => setResults(keep()) };
}
