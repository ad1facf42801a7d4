import type { ReactElement } from 'react';
import { Banner, Progress } from '../../ui/Banner';
import { ProblemText } from '../../ui/ProblemText';
import type { SessionState } from './session';

interface StatusMessageProps extends SessionState {
  readonly isToldBesideField: boolean;
  readonly onCancel: () => void;
  readonly onRetry: () => void;
  readonly onChange: (key: string, text: string) => void;
}

/** Says why the pictures are not yet, or not at all, those of the settings. */
export function StatusMessage({
  status,
  scene,
  isToldBesideField,
  onCancel,
  onRetry,
  onChange,
}: StatusMessageProps): ReactElement | null {
  if (status.kind === 'ready') return null;
  if (status.kind === 'running')
    return <Progress label="Running the core" fraction={status.fraction} onCancel={onCancel} />;

  const stale = scene !== undefined && 'The pictures are still those of the earlier settings.';
  if (status.kind === 'refused') {
    if (isToldBesideField)
      return (
        <Banner>
          This run was refused: the reason is beside {status.problem.field} in the settings. {stale}
        </Banner>
      );
    return (
      <Banner>
        <ProblemText problem={status.problem} onFix={(text) => onChange(status.problem.field, text)} />{' '}
        {stale}
      </Banner>
    );
  }
  return (
    <Banner>
      {status.kind === 'cancelled' ? 'The run was cancelled.' : `The simulator failed: ${status.message}`}{' '}
      {stale}{' '}
      <button type="button" className="link-button" onClick={onRetry}>
        Run again
      </button>
    </Banner>
  );
}
