import { type ReactElement, useCallback, useState } from 'react';
import { formatLink } from '../../config/link';
import { formatNumber } from '../../config/numbers';
import type { Noise } from '../../config/power';
import type { Course } from '../../course/powerExercise';
import type { Problem } from '../../math/refusal';
import type { Capture } from '../../sim/power/service';
import type { Target } from '../../sim/power/target';
import { Banner } from '../../ui/Banner';
import { KeyPanel } from './KeyPanel';
import { MarkingPanel } from './MarkingPanel';
import type { Marks } from './marks';
import { ReaderPanel } from './ReaderPanel';
import { type Task, useCounting } from './useCounting';

interface AttemptProps<Config extends Target> {
  readonly course: Course<Config>;
  readonly config: Config;
  readonly noise: Noise;
}

/** The student's work on one key and one program. It outlasts a change of the noise. */
export function Attempt<Config extends Target>({
  course,
  config,
  noise: { deviation, seed },
}: AttemptProps<Config>): ReactElement {
  const task: Task<Capture | Problem> = useCallback(
    (service) => service.capture(config, { deviation, seed }),
    [config, deviation, seed],
  );
  const { value, failure } = useCounting(task);
  const [capture, setCapture] = useState<Capture>();
  if (value && 'trace' in value && value !== capture) setCapture(value);
  const [marks, setMarks] = useState<Marks>([]);
  const [isRevealed, setRevealed] = useState(false);

  const fault = failure ?? (value && 'message' in value ? value.message : undefined);
  if (fault !== undefined || !capture) {
    return (
      <div className="marking-panel">
        {fault === undefined ? <p className="note">Running the model…</p> : <Banner>{fault}</Banner>}
      </div>
    );
  }

  const answer = { ...course.fieldsOf(config), [course.key]: formatNumber(capture.key), panel: 'power' };
  return (
    <>
      <MarkingPanel capture={capture} marks={marks} isRevealed={isRevealed} onMarks={setMarks} />
      <KeyPanel
        capture={capture}
        marks={marks}
        symbol={course.key}
        benchLink={isRevealed ? formatLink(course.page, answer) : undefined}
        onReveal={() => setRevealed(true)}
      />
      <ReaderPanel capture={capture} seed={seed} isRevealed={isRevealed} />
    </>
  );
}
