import { type ReactElement, type ReactNode, useMemo } from 'react';
import { without } from '../../config/fields';
import type { KeyTable } from '../../config/keys';
import type { Fields, Page } from '../../config/link';
import { isProblem, orProblem, type Problem } from '../../math/refusal';
import { fixesOf } from '../../ui/ProblemText';
import { navigate, type PageProps } from './router';
import { type OpenedLink, openLink, type PageDefinition } from './state';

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

interface MendableLinkProps {
  readonly page: Page;
  readonly fields: Fields;
  readonly problem: Problem;
}

/** A link that a page refuses, with a button for the fix where there is one. */
export function MendableLink({ page, fields, problem }: MendableLinkProps): ReactElement {
  const { field, drops = [] } = problem;
  return (
    <BrokenLink problem={problem}>
      {fixesOf(problem, `${field} = `).map(({ label, text }) => (
        <button
          key={text}
          type="button"
          className="button primary"
          onClick={() => navigate(page, { ...without(fields, drops), [field]: text }, 'replace')}
        >
          {label}
        </button>
      ))}
    </BrokenLink>
  );
}

interface LinkedPageProps<Config, View extends KeyTable> extends PageProps {
  readonly definition: PageDefinition<Config, View>;
  readonly children: (link: OpenedLink<Config, View>) => ReactElement;
}

/** Reads a page's link, and shows the page or what is wrong with the link. */
export function LinkedPage<Config, View extends KeyTable>({
  definition,
  fields,
  children,
}: LinkedPageProps<Config, View>): ReactElement {
  const link = useMemo(() => orProblem(() => openLink(definition, fields)), [definition, fields]);
  return isProblem(link) ? (
    <MendableLink page={definition.page} fields={fields} problem={link} />
  ) : (
    children(link)
  );
}
