import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import './explained.css';

interface ExplainedProps {
  readonly title: string;
  readonly explanation: string;
  /** Where to read more. */
  readonly more: { readonly href: string; readonly label: string };
  readonly children: ReactNode;
}

/** Words that explain themselves on a click, a tap or a key, without leaving the page. */
export function Explained({ title, explanation, more, children }: ExplainedProps): ReactElement {
  return (
    <DialogTrigger>
      <Button className="term">{children}</Button>
      <Popover className="popover" offset={6}>
        <Dialog className="term-entry">
          <Heading slot="title">{title}</Heading>
          <p>{explanation}</p>
          <a href={more.href}>{more.label}</a>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
