import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { Order } from '../../course/worksheet/link';
import type { Batch } from '../../course/worksheet/types';
import type { Problem } from '../../math/refusal';
import { startWork } from '../../sim/workers';
import type { BatchService } from '../../workers/worksheet.worker';

interface Outcome {
  readonly batch?: Batch;
  readonly problem?: Problem;
  /** Why the work ended early. */
  readonly stopped?: string;
}

export interface Making extends Outcome {
  /** While the work goes on. */
  readonly progress?: number;
  /** The last batch that was finished, even if for another order. */
  readonly latest?: Batch;
  readonly cancel: () => void;
  readonly retry: () => void;
}

/** Each order has a worker of its own, so that a newer order or a cancellation can simply end it. */
export function useBatch(order: Order): Making {
  const wanted = JSON.stringify(order);
  const [ended, setEnded] = useState<Outcome & { readonly order: string }>();
  const [latest, setLatest] = useState<Batch>();
  const [progress, setProgress] = useState(0);
  const outcome = ended?.order === wanted ? ended : undefined;
  const isDue = outcome === undefined;

  useEffect(() => {
    if (!isDue) return undefined;
    const end = (result: Outcome): void => {
      setEnded({ ...result, order: wanted });
      if (result.batch) setLatest(result.batch);
    };
    const stop = startWork<BatchService>(
      new Worker(new URL('../../workers/worksheet.worker.ts', import.meta.url), { type: 'module' }),
      async (make) => {
        const made = await make(JSON.parse(wanted) as Order, proxy(setProgress));
        end('variants' in made ? { batch: made } : { problem: made });
      },
      (stopped) => end({ stopped }),
    );
    return () => {
      stop();
      setProgress(0);
    };
  }, [wanted, isDue]);

  return {
    ...(outcome ?? { progress }),
    latest,
    cancel: () => setEnded({ order: wanted, stopped: 'Cancelled.' }),
    retry: () => setEnded(undefined),
  };
}
