import { useCallback, useMemo } from 'react';
import type { Noise } from '../../config/power';
import type { Envelope } from '../../sim/power/envelope';
import type { Target } from '../../sim/power/target';
import type { CycleRange } from '../../views/zoomAxis';
import { startWorker } from '../../workers/start';
import { faultOf, useTask, type Work } from '../tasks/useTask';

interface Overview {
  readonly envelope?: Envelope;
  /** Once the whole run is counted: replays a part of it, in the same worker. */
  readonly countPart?: (range: CycleRange) => Promise<Envelope | undefined>;
}

interface Envelopes {
  readonly overview?: Envelope;
  readonly detail?: Envelope;
  readonly failure?: string;
}

/** Detail is counted this far beyond each side of the view, as a share of it, so that a pan finds it ready. */
const MARGIN = 0.5;

/** The whole run in coarse bins, and then the part in view in fine ones. */
export function useEnvelopes(
  target: Target,
  cycles: number,
  { deviation, seed }: Noise,
  [from, to]: CycleRange = [0, cycles],
): Envelopes {
  const whole = useTask(
    useCallback<Work<Overview>>(
      async ({ signal, report }) => {
        const [power, noise] = [startWorker('power', signal), { deviation, seed }];
        await power.open(target);
        const envelope = await power.envelope([0, cycles], noise, (part) =>
          report(part.to / cycles, { envelope: part }),
        );
        return { envelope, countPart: (range) => power.envelope(range, noise) };
      },
      [target, cycles, deviation, seed],
    ),
  );
  const { envelope, countPart } = whole.value ?? {};
  const needsDetail = envelope?.step !== 1 && to - from <= cycles / 4 && from < cycles;
  const part = useTask(
    useMemo(() => {
      if (!countPart || !needsDetail) return undefined;
      const margin = Math.ceil(MARGIN * (to - from));
      const range = [Math.max(0, from - margin), Math.min(cycles, to + margin)] as const;
      return async () => ({ countPart, detail: await countPart(range) });
    }, [countPart, needsDetail, from, to, cycles]),
  );
  // The last detail stays during a pan, but not for another run or noise.
  const detail = part.latest?.countPart === countPart ? part.latest?.detail : undefined;
  return { overview: envelope, detail, failure: faultOf(whole) ?? faultOf(part) };
}
