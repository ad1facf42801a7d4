import type { ReactElement } from 'react';
import type { Problem } from '../../math/refusal';
import { shorten } from './numberText';

interface ProblemTextProps {
  readonly problem: Problem;
  readonly onFix: (value: string) => void;
}

/** A refusal, and its fix as a button. */
export function ProblemText({ problem: { message, fix }, onFix }: ProblemTextProps): ReactElement {
  return (
    <>
      {message}{' '}
      {fix !== undefined && (
        <button type="button" className="link-button" onClick={() => onFix(fix)}>
          Use {shorten(fix, 24)}
        </button>
      )}
    </>
  );
}
