import type { ReactElement } from 'react';
import { useTour } from '../../features/playback/tour';
import type { Step } from '../../sim/protocol/types';
import { IconButton } from '../../ui/IconButton';
import { useShortcuts } from '../../ui/shortcuts';

interface StepperProps {
  readonly steps: readonly Step[];
  /** The number of the step on show. Without one, all are. */
  readonly current: number | undefined;
  readonly onStep: (number: number | undefined) => void;
}

/** Tells the story one step at a time. Past the last step, the whole of it is on show again. */
export function Stepper({ steps, current, onStep }: StepperProps): ReactElement {
  const step = current === undefined ? undefined : steps[current - 1];
  const first = (): void => onStep(1);
  const back = (): void => onStep(current === undefined ? steps.length : Math.max(1, current - 1));
  const next = (): void => onStep(current === steps.length ? undefined : (current ?? 0) + 1);
  const all = (): void => onStep(undefined);
  useShortcuts({ Home: first, ArrowLeft: back, ArrowRight: next, PageUp: back, PageDown: next, End: all });
  useTour({
    stops: () => [0, ...steps.map((_, index) => index + 1)],
    now: () => current ?? 0,
    go: (place) => onStep(place === 0 ? undefined : place),
  });
  return (
    <div className="stepper" role="group" aria-label="Steps">
      <IconButton icon="start" label="First step" onPress={first} />
      <IconButton icon="back" label="Previous step" onPress={back} />
      <IconButton icon="forward" label="Next step" className="primary" onPress={next} />
      <IconButton icon="end" label="Show all steps" onPress={all} />
      <p aria-live="polite">
        {step ? (
          <>
            <strong>
              Step {current} of {steps.length}.
            </strong>{' '}
            {!step.isSent && `${step.party}: `}
            {step.title}
          </>
        ) : (
          `All ${steps.length} steps. Go forward to take them one at a time.`
        )}
      </p>
    </div>
  );
}
