import { LRUCache } from 'lru-cache';
import type { CompiledBlock } from '../compiler/types';
import type { Band } from '../trace/bands';
import { startWorker } from '../workers/start';

export interface BandSource {
  /** The block's bands, if they are known. If not, they are asked for. */
  bandsFor(block: CompiledBlock): readonly Band[] | undefined;
  readonly close: () => void;
}

const known = new LRUCache<string, readonly Band[]>({ max: 64 });

/** Untangling a graph takes too long for the main thread. Its shape outlasts most changes, so it is kept. */
export function bandSource(onReady: () => void, onFailure: () => void): BandSource {
  const life = new AbortController();
  const worker = startWorker('graph', life.signal);
  let isBusy = false;

  return {
    bandsFor({ ops, longestChain }) {
      const shape = { ops: ops.map(({ id, after, part }) => ({ id, after, part })), longestChain };
      const key = JSON.stringify(shape);
      if (!known.has(key) && !isBusy) {
        isBusy = true;
        worker.bandsOf(shape).then(
          (bands) => {
            known.set(key, bands);
            isBusy = false;
            onReady();
          },
          () => life.signal.aborted || onFailure(),
        );
      }
      return known.get(key);
    },
    close: () => life.abort(),
  };
}
