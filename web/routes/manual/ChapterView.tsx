import { createElement, Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { manualLink } from '../../config/link';
import type { Entry, Piece, Prose } from '../../course/manual';
import { IMAGES, MANUAL } from './files';

/** The prefix keeps a heading's anchor apart from the app's own ids. */
export function headingId(section: string): string {
  return `section-${section}`;
}

function tableView(
  { align, rows: [head = [], ...body] }: Extract<Piece, { kind: 'table' }>,
  topic: string,
): ReactElement {
  const rowView = (row: readonly Prose[], key: number): ReactElement => (
    <tr key={key}>
      {row.map((cell, column) => {
        const Cell = row === head && cell.length > 0 ? 'th' : 'td';
        return (
          <Cell key={column} data-align={align[column]}>
            {proseView(cell, topic)}
          </Cell>
        );
      })}
    </tr>
  );
  return (
    // What may scroll sideways must take the focus, for the keyboard's sake.
    <div className="manual-table" tabIndex={0}>
      <table>
        <thead>{rowView(head, 0)}</thead>
        <tbody>{body.map(rowView)}</tbody>
      </table>
    </div>
  );
}

function pieceView(piece: Piece, topic: string): ReactNode {
  if (typeof piece === 'string') return piece;
  if (piece.kind === 'table') return tableView(piece, topic);
  if (piece.kind === 'image') return <img src={IMAGES.get(piece.path)} alt={piece.alt} />;
  const children = proseView(piece.children, topic);
  switch (piece.kind) {
    case 'element':
      return createElement(
        piece.tag,
        { start: piece.start, tabIndex: piece.tag === 'pre' ? 0 : undefined },
        children,
      );
    case 'heading':
      return createElement(
        `h${piece.depth}`,
        { id: headingId(piece.id), tabIndex: -1 },
        <a href={manualLink(topic, piece.id)}>{children}</a>,
      );
    case 'link':
      return (
        <a href={piece.href} {...(!piece.href.startsWith('#') && { target: '_blank', rel: 'noreferrer' })}>
          {children}
        </a>
      );
    case 'file':
      return <span title={`${piece.path}, in Fieldscope’s source`}>{children}</span>;
  }
}

function proseView(prose: Prose, topic: string): ReactElement[] {
  return prose.map((piece, index) => <Fragment key={index}>{pieceView(piece, topic)}</Fragment>);
}

export const ChapterView = memo(function ChapterView({ entry }: { readonly entry: Entry }): ReactElement[] {
  return proseView(MANUAL.chapter(entry).prose, entry.topic);
});
