import { useCallback, useState } from 'react';

export interface Haltable {
  /** Why the work is not going on, if it was cut short. */
  readonly halt?: string;
  readonly cancel: () => void;
  readonly resume: () => void;
}

/** A halt lasts only while `task` stays the same object. `activity` opens its sentence, as in "Counting". */
export function useHalt(task: object, activity: string): [Haltable, fail: (message: string) => void] {
  const [halted, setHalted] = useState<{ readonly task: object; readonly why: string }>();
  const fail = useCallback(
    (message: string) => setHalted({ task, why: `${activity} failed: ${message}` }),
    [task, activity],
  );
  return [
    {
      halt: halted?.task === task ? halted.why : undefined,
      cancel: () => setHalted({ task, why: `${activity} was cancelled.` }),
      resume: () => setHalted(undefined),
    },
    fail,
  ];
}
