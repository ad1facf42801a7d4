import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '../../math/refusal';
import type { PowerService } from '../../sim/power/service';
import { connectWorker } from '../../sim/workers';

/** Work for a worker. It may publish parts of its answer as they come. */
export type Task<Value> = (service: Remote<PowerService>, publish: (value: Value) => void) => Promise<Value>;

export interface Counting<Value> {
  readonly value?: Value;
  readonly failure?: string;
}

/**
 * Runs a task, which must be memoised, in a worker of its own. The worker outlasts the answer, so that it can
 * be asked for detail, and ends when the task changes or the caller goes.
 */
export function useCounting<Value>(task: Task<Value>): Counting<Value> {
  const [state, setState] = useState<Counting<Value> & { readonly task: Task<Value> }>();
  useEffect(() => {
    let isOpen = true;
    const publish = (counting: Counting<Value>, isLast: boolean): void => {
      // Progress comes by a channel of its own, so it can arrive after the answer.
      if (isOpen) setState({ ...counting, task });
      isOpen &&= !isLast;
    };
    const { ask, close } = connectWorker<PowerService>(
      new Worker(new URL('../../workers/power.worker.ts', import.meta.url), { type: 'module' }),
    );
    ask((service) => task(service, (value) => publish({ value }, false))).then(
      (value) => publish({ value }, true),
      (error: unknown) => publish({ failure: messageOf(error) }, true),
    );
    return () => {
      isOpen = false;
      close();
    };
  }, [task]);
  return state?.task === task ? state : {};
}
