import type { Remote } from 'comlink';
import type { CostRecord } from '../../catalog/records';
import { startWork } from '../../sim/workers';
import type { Composer } from '../../workers/compose.worker';

/** Does some work in a worker of its own. Returns a function that stops it at once. */
export function startComposer(
  records: readonly CostRecord[],
  work: (composer: Remote<Composer>) => Promise<void>,
  onFailure: (message: string) => void,
): () => void {
  return startWork<Composer>(
    new Worker(new URL('../../workers/compose.worker.ts', import.meta.url), { type: 'module' }),
    async (composer) => {
      await composer.load(records);
      await work(composer);
    },
    onFailure,
  );
}
