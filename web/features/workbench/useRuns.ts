import { useEffect, useState } from 'react';
import { messageOf } from '../../math/refusal';
import { connectCore } from '../../sim/core/client';
import type { Loaded } from '../../sim/core/types';

interface Runs<Config, Done> {
  readonly configs: readonly Config[];
  /** In the order of the configurations, as far as they have been run. */
  readonly results: readonly Loaded<Done>[];
  readonly failure?: string;
}

/** Runs each configuration in turn, in a worker that lives as long as the caller. `configs` must be memoised. */
export function useRuns<Config, Done>(
  startWorker: () => Worker,
  configs: readonly Config[],
): Runs<Config, Done> {
  const [state, setState] = useState<Runs<Config, Done>>();
  useEffect(() => {
    if (configs.length === 0) return undefined;
    const client = connectCore<Config, Done>(startWorker());
    let results: readonly Loaded<Done>[] = [];
    const runAll = async (): Promise<void> => {
      for (const config of configs) {
        const loaded = await client.load(config);
        if (loaded === undefined) return;
        results = [...results, loaded];
        setState({ configs, results });
      }
    };
    runAll().catch((error: unknown) => setState({ configs, results, failure: messageOf(error) }));
    return () => client.close();
  }, [startWorker, configs]);
  return state?.configs === configs ? state : { configs, results: [] };
}
