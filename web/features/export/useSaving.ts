import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../math/refusal';

export interface Download {
  readonly name: string;
  readonly blob: Blob;
  readonly extent?: string;
}

interface Status {
  readonly text: string;
  readonly isBusy?: boolean;
  readonly isFailure?: boolean;
}

export interface Saving {
  readonly status: Status | undefined;
  /** Makes a file and hands it to the browser. */
  readonly save: (make: (signal: AbortSignal) => Promise<Download>) => void;
  readonly cancel: () => void;
}

/** The browser reads the blob some time after the click. */
const BLOB_LIFE_MS = 60_000;

function download({ name, blob }: Download): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
}

/** Several files may be in the making at once. Cancelling, or closing the dialog, stops them all. */
export function useSaving(): Saving {
  const [latest, setLatest] = useState<Status>();
  const [busy, setBusy] = useState(0);
  const running = useRef(new Set<AbortController>());
  useEffect(() => {
    const jobs = running.current;
    return () => jobs.forEach((job) => job.abort());
  }, []);

  async function run(make: (signal: AbortSignal) => Promise<Download>): Promise<void> {
    const job = new AbortController();
    setBusy(running.current.add(job).size);
    setLatest(undefined);
    try {
      const file = await make(job.signal);
      job.signal.throwIfAborted();
      download(file);
      setLatest({ text: `Saved ${file.name}${file.extent === undefined ? '' : `: ${file.extent}`}.` });
    } catch (error) {
      const text = messageOf(error);
      setLatest(job.signal.aborted ? { text: 'Cancelled.' } : { text, isFailure: true });
    }
    running.current.delete(job);
    setBusy(running.current.size);
  }

  return {
    status: busy > 0 ? { text: 'Making the file…', ...(latest?.isFailure && latest), isBusy: true } : latest,
    save: (make) => void run(make),
    cancel: () => running.current.forEach((job) => job.abort()),
  };
}
