export function startExponentWorker(): Worker {
  return new Worker(new URL('../../sim/exponent/worker.ts', import.meta.url), { type: 'module' });
}
