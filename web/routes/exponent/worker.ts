export function startExponentWorker(): Worker {
  return new Worker(new URL('../../workers/exponent.worker.ts', import.meta.url), { type: 'module' });
}
