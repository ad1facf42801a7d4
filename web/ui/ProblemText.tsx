import type { ReactElement } from 'react';
import { shorten } from '../config/numberText';
import type { Problem } from '../math/refusal';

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
