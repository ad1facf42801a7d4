import { proxy, type Remote } from 'comlink';
import { useCallback, useEffect, useState } from 'react';
import type { Noise } from '../../config/power';
import { messageOf } from '../../math/refusal';
import type { Envelope } from '../../sim/power/envelope';
import type { PowerService } from '../../sim/power/service';
import type { Target } from '../../sim/power/target';
import type { CycleRange } from '../../views/zoomAxis';
import { type Task, useCounting } from './useCounting';

interface Counted {
  readonly overview?: Envelope;
  /** Once the overview is whole: the worker, which can replay any stretch of the run. */
  readonly service?: Remote<PowerService>;
}

interface Envelopes {
  readonly overview?: Envelope;
  readonly detail?: Envelope;
  readonly failure?: string;
}

/** Detail is counted this far beyond each side of the view, as a share of it, so that a pan finds it ready. */
const REACH = 0.5;

/** The whole run in coarse bins, and then the stretch in view in fine ones. */
export function useEnvelopes(
  target: Target,
  cycles: number,
  { deviation, seed }: Noise,
  [from, to]: CycleRange = [0, cycles],
): Envelopes {
  const task: Task<Counted> = useCallback(
    async (service, publish) => {
      await service.open(target);
      const onProgress = proxy((overview: Envelope) => publish({ overview }));
      return { overview: await service.envelope([0, cycles], { deviation, seed }, onProgress), service };
    },
    [target, cycles, deviation, seed],
  );
  const { value, failure } = useCounting(task);
  const [fine, setFine] = useState<Envelopes & { readonly of: Counted }>();

  useEffect(() => {
    if (!value?.service || value.overview?.step === 1 || to - from > cycles / 4 || from >= cycles) return;
    const reach = Math.ceil(REACH * (to - from));
    value.service
      .envelope([Math.max(0, from - reach), Math.min(cycles, to + reach)], { deviation, seed })
      .then(
        (detail) => detail && setFine({ of: value, detail }),
        (error: unknown) => setFine({ of: value, failure: messageOf(error) }),
      );
  }, [value, from, to, cycles, deviation, seed]);

  return { overview: value?.overview, failure, ...(fine?.of === value && fine) };
}
