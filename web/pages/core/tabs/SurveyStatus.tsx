import type { ReactElement } from 'react';
import type { Survey } from './useSurvey';

interface SurveyStatusProps {
  readonly survey: Survey;
  /** What to say once every result is in. */
  readonly children: string;
}

export function SurveyStatus({
  survey: { results, halt, cancel, resume },
  children,
}: SurveyStatusProps): ReactElement {
  const done = results.filter((result) => result !== undefined).length;
  if (done === results.length) return <p className="note survey-status">{children}</p>;
  return (
    <p className="note survey-status">
      <span role="status">{halt ?? 'Counting on the model:'}</span> {done} of {results.length} done.{' '}
      <button type="button" className="link-button" onClick={halt === undefined ? cancel : resume}>
        {halt === undefined ? 'Stop counting' : 'Carry on'}
      </button>
    </p>
  );
}
