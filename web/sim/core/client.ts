import { proxy, wrap } from 'comlink';
import type { CoreFrame, CoreRun, CoreService, Loaded } from './types';

export interface CoreClient {
  readonly load: CoreService['load'];
  cancel(): Promise<void>;
  frame(cycle: number): Promise<CoreFrame>;
  close(): void;
}

/** Starts a worker that simulates the core. If it dies, every call rejects rather than hangs. */
export function connectCore(): CoreClient {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const service = wrap<CoreService>(worker);
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  worker.addEventListener('error', () => {
    death = new Error('The simulator stopped unexpectedly.');
    for (const reject of waiting) reject(death);
  });
  const guarded = <Result>(call: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (death) reject(death);
      waiting.add(reject);
      void call.then(resolve, reject).finally(() => waiting.delete(reject));
    });

  return {
    load: (config, onProgress) =>
      guarded<Loaded<CoreRun> | undefined>(service.load(config, onProgress && proxy(onProgress))),
    cancel: () => guarded(service.cancel()),
    frame: (cycle) => guarded(service.frame(cycle)),
    close: () => {
      worker.terminate();
    },
  };
}
