import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';

interface RowProps {
  readonly title: string;
  readonly note?: string;
  /** By the name of a file type. */
  readonly actions: Readonly<Record<string, () => void>>;
  /** Settings, below the row. */
  readonly children?: ReactNode;
}

export function Row({ title, note, actions, children }: RowProps): ReactElement {
  return (
    <div className="export-row">
      <div>
        {title}
        {note !== undefined && <p className="note">{note}</p>}
      </div>
      <div className="actions">
        {Object.entries(actions).map(([type, onPress]) => (
          <Button key={type} className="button" aria-label={`${title} as ${type}`} onPress={onPress}>
            {type}
          </Button>
        ))}
      </div>
      {children}
    </div>
  );
}
