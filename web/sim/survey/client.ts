import { wrap } from 'comlink';
import type { CoreConfig } from '../../config/core';
import type { Measurement } from './measure';

/** Measures each configuration in turn, in a worker of its own. Returns a function that stops it at once. */
export function startSurvey(
  configs: readonly CoreConfig[],
  onResult: (config: CoreConfig, measurement: Measurement) => void,
  onFailure: (message: string) => void,
): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const measure = wrap<(config: CoreConfig) => Promise<Measurement>>(worker);
  const stop = (): void => worker.terminate();
  worker.addEventListener('error', () => onFailure('The simulator stopped unexpectedly.'));
  const measureAll = async (): Promise<void> => {
    for (const config of configs) onResult(config, await measure(config));
  };
  void measureAll()
    .catch((error: unknown) => onFailure(error instanceof Error ? error.message : String(error)))
    .finally(stop);
  return stop;
}
