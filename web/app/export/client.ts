import type { ExportRequest } from '../../export';
import type { Download } from '../../features/export/useSaving';
import { connectWorker } from '../../sim/workers';
import type { ExportService } from '../../workers/export.worker';

/** Each export has a worker of its own, so that cancelling can simply end it. */
export async function exportInWorker(request: ExportRequest, signal: AbortSignal): Promise<Download> {
  const worker = new Worker(new URL('../../workers/export.worker.ts', import.meta.url), { type: 'module' });
  const { ask, close } = connectWorker<ExportService>(worker);
  const cancelled = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(new Error('The export was cancelled.')));
  });
  try {
    const { name, bytes, extent } = await Promise.race([ask((make) => make(request)), cancelled]);
    return { name, extent, blob: new Blob([bytes.slice()]) };
  } finally {
    close();
  }
}
