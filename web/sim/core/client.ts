import { proxy, wrap } from 'comlink';
import type { CoreFrame, CoreService } from './types';

export interface CoreClient<Config, Done> {
  readonly load: CoreService<Config, Done>['load'];
  cancel(): Promise<void>;
  frame(cycle: number): Promise<CoreFrame>;
  close(): void;
}

/** Talks to a worker that simulates the core. If it dies, every call rejects rather than hangs. */
export function connectCore<Config, Done>(worker: Worker): CoreClient<Config, Done> {
  // Comlink cannot see through type parameters, but all it does to this interface is to defer its answers.
  const service = wrap(worker) as unknown as Omit<CoreClient<Config, Done>, 'close'>;
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  worker.addEventListener('error', (event: Event) => {
    // A script that never arrived has no message to give.
    death = new Error(
      'message' in event
        ? 'The simulator stopped unexpectedly.'
        : 'Its code could not be downloaded. Check the connection.',
    );
    for (const reject of waiting) reject(death);
  });
  const guarded = <Result>(call: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (death) reject(death);
      waiting.add(reject);
      void call.then(resolve, reject).finally(() => waiting.delete(reject));
    });

  return {
    load: (config, onProgress) => guarded(service.load(config, onProgress && proxy(onProgress))),
    cancel: () => guarded(service.cancel()),
    frame: (cycle) => guarded(service.frame(cycle)),
    close: () => {
      worker.terminate();
    },
  };
}
