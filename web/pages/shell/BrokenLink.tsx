import type { ReactElement, ReactNode } from 'react';
import type { Problem } from '../../math/refusal';

interface BrokenLinkProps {
  readonly problem: Problem;
  /** Ways to mend the link. */
  readonly children?: ReactNode;
}

export function BrokenLink({ problem, children }: BrokenLinkProps): ReactElement {
  return (
    <main className="notice">
      <h1>This link cannot be opened</h1>
      <p role="alert">{problem.message}</p>
      <p className="note">
        The fault is in <code>{problem.field}</code>. The link is still in the address bar, where you can mend
        it.
      </p>
      <div className="actions">
        {children}
        <a className="button" href="#/">
          Open the first example
        </a>
      </div>
    </main>
  );
}
