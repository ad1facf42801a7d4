import { proxy } from 'comlink';
import { extent } from 'd3-array';
import { type ReactElement, useCallback } from 'react';
import { countText, quantity } from '../../config/numberText';
import { TIMED_KEYS } from '../../sim/power/limits';
import { keyBitsOf, type Target } from '../../sim/power/target';
import { Picture } from '../../ui/Picture';
import { createHistogram } from '../../views/histogram';
import { type Task, useCounting } from './useCounting';

function finding(counts: readonly number[], bits: number): string {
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
  const task: Task<{ readonly counts: readonly number[]; readonly isWhole: boolean }> = useCallback(
    async (service, publish) => {
      const onProgress = proxy((counts: number[]) => publish({ counts, isWhole: false }));
      return { counts: await service.time(target, onProgress), isWhole: true };
    },
    [target],
  );
  const { value, failure } = useCounting(task);
  const counts = value?.counts ?? [];
  const label =
    failure ??
    (value?.isWhole
      ? finding(counts, keyBitsOf(target))
      : `Counting on the model: ${counts.length} of ${TIMED_KEYS} keys.`);
  return (
    <div className="power-figure">
      <p className="note" data-testid="timing">
        {label}
      </p>
      <div>
        <Picture create={createHistogram} props={{ counts, label: `Histogram. ${label}` }} />
      </div>
    </div>
  );
}
