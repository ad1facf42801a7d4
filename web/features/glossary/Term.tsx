import type { ReactElement, ReactNode } from 'react';
import { formatLink } from '../../config/link';
import { findTerm } from '../../course/glossary';
import { Explained } from '../../ui/Explained';

/** Words that open their entry in the glossary, without leaving the page. */
export function Term({ id, children }: { readonly id: string; readonly children: ReactNode }): ReactElement {
  const entry = findTerm(id);
  if (entry === undefined) throw new Error(`The glossary has no term ${id}`);
  const more = { href: formatLink('lesson', { term: entry.id }), label: 'Open the glossary' };
  return (
    <Explained title={entry.title} explanation={entry.meaning} more={more}>
      {children}
    </Explained>
  );
}
