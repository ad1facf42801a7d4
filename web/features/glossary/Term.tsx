import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import { formatLink } from '../../config/link';
import { findTerm } from '../../course/glossary';
import './term.css';

/** Words that open their entry in the glossary, without leaving the page. */
export function Term({ id, children }: { readonly id: string; readonly children: ReactNode }): ReactElement {
  const entry = findTerm(id);
  if (entry === undefined) throw new Error(`The glossary has no term ${id}`);
  return (
    <DialogTrigger>
      <Button className="term">{children}</Button>
      <Popover className="popover" offset={6}>
        <Dialog className="term-entry">
          <Heading slot="title">{entry.title}</Heading>
          <p>{entry.meaning}</p>
          <a href={formatLink('lesson', { term: entry.id })}>Open the glossary</a>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
