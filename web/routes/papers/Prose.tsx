import type { ReactElement } from 'react';

/** A paragraph that the docs share, with code between backticks. */
export function Prose({ text }: { readonly text: string }): ReactElement {
  return <p>{text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>;
}
