import type { ReactElement } from 'react';
import { shorten } from '../config/numberText';
import type { Problem, Reading } from '../math/refusal';

interface ProblemTextProps {
  readonly problem: Problem;
  readonly onFix: (value: string) => void;
}

/** The buttons that mend a problem. `subject` goes before a fix's text. */
export function fixesOf({ fix, fixLabel, readings }: Problem, subject = ''): readonly Reading[] {
  if (readings) return readings.map(({ label, text }) => ({ label: `Use ${label}`, text }));
  return fix === undefined ? [] : [{ label: fixLabel ?? `Use ${subject}${shorten(fix, 24)}`, text: fix }];
}

/** A refusal or a notice, and its fixes as buttons. */
export function ProblemText({ problem, onFix }: ProblemTextProps): ReactElement {
  return (
    <>
      {problem.message}{' '}
      {fixesOf(problem).map(({ label, text }) => (
        <button key={text} type="button" className="link-button" onClick={() => onFix(text)}>
          {label}
        </button>
      ))}
      {problem.link && (
        <>
          {' '}
          <a href={problem.link.href}>{problem.link.label}</a>
        </>
      )}
    </>
  );
}
