import { type Remote, wrap } from 'comlink';
import type { CostRecord } from '../../../catalog/records';
import type { SchedulerName } from '../../../compiler/types';
import type { Check } from './check';
import type { Composition } from './compose';
import type { CoreSpec } from './spec';

export interface Composer {
  load(records: readonly CostRecord[]): void;
  compose(specs: readonly [CoreSpec, ...CoreSpec[]], schedule: SchedulerName): Composition[];
  check(): Promise<Check[]>;
}

/** Does some work in a worker of its own. Returns a function that stops it at once. */
export function startComposer(
  records: readonly CostRecord[],
  work: (composer: Remote<Composer>) => Promise<void>,
  onFailure: (message: string) => void,
): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const composer = wrap<Composer>(worker);
  const stop = (): void => worker.terminate();
  worker.addEventListener('error', () => onFailure('The compiler stopped unexpectedly.'));
  composer
    .load(records)
    .then(() => work(composer))
    .catch((error: unknown) => onFailure(error instanceof Error ? error.message : String(error)))
    .finally(stop);
  return stop;
}
