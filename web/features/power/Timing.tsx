import { extent } from 'd3-array';
import { type ReactElement, useCallback } from 'react';
import { countText, quantity } from '../../config/numberText';
import { TIMED_KEYS } from '../../sim/power/limits';
import { keyBitsOf, type Target } from '../../sim/power/target';
import { Picture } from '../../ui/Picture';
import { createHistogram } from '../../views/histogram';
import { withWorker } from '../../workers/start';
import { TaskProgress } from '../tasks/TaskProgress';
import { useTask, type Work } from '../tasks/useTask';

function timingText(counts: readonly number[], bits: number): string {
  const [least, most] = extent(counts);
  if (least === undefined) return 'This program refuses every key that was tried.';
  const refused = counts.length < TIMED_KEYS ? ` It refuses ${TIMED_KEYS - counts.length} more.` : '';
  const keys = `${counts.length} seeded keys of ${bits} bits`;
  return least === most
    ? `All ${keys} take ${quantity(least, 'cycle')} on the model: the time does not tell them apart.${refused}`
    : `${keys} take ${countText(least)} to ${countText(most)} cycles on the model: the time alone leaks.${refused}`;
}

/** How long a program takes for many keys. `target` must be memoised. */
export function Timing({ target }: { readonly target: Target }): ReactElement {
  const task = useTask(
    useCallback<Work<readonly number[]>>(
      ({ signal, report }) =>
        withWorker('power', signal, (power) =>
          power.time(target, (part) => report(part.length / TIMED_KEYS, part)),
        ),
      [target],
    ),
  );
  const counts = task.value ?? [];
  const summary =
    task.status.kind === 'done' ? timingText(counts, keyBitsOf(target)) : 'Not all keys are counted.';
  return (
    <div className="power-figure">
      <div data-testid="timing">
        <TaskProgress task={task} activity="Timing the keys" done={counts.length} total={TIMED_KEYS}>
          {summary}
        </TaskProgress>
      </div>
      <div>
        <Picture create={createHistogram} props={{ counts, label: `Histogram. ${summary}` }} />
      </div>
    </div>
  );
}
