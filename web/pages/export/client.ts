import { wrap } from 'comlink';
import type { ExportRequest } from '../../export';
import type { Download } from './useSaving';
import type { ExportService } from './worker';

/** Each export has a worker of its own, so that cancelling can simply end it. */
export async function exportInWorker(request: ExportRequest, signal: AbortSignal): Promise<Download> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    const stop = (): void =>
      reject(new Error('The export stopped unexpectedly. Reload the page and try again.'));
    worker.addEventListener('error', stop);
    signal.addEventListener('abort', stop);
  });
  try {
    const { name, bytes, extent } = await Promise.race([wrap<ExportService>(worker)(request), stopped]);
    return { name, extent, blob: new Blob([bytes.slice()]) };
  } finally {
    worker.terminate();
  }
}
