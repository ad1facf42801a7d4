import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from './Icon';

interface DisclosureProps {
  readonly title: string;
  /** Opens it whenever this turns true. The reader can still close it. */
  readonly isWanted: boolean;
  readonly children: ReactNode;
}

export function Disclosure({ title, isWanted, children }: DisclosureProps): ReactElement {
  const [state, setState] = useState({ isWanted, isOpen: isWanted });
  if (state.isWanted !== isWanted) setState({ isWanted, isOpen: state.isOpen || isWanted });
  return (
    <div>
      <button
        type="button"
        className="link-button disclosure-button"
        aria-expanded={state.isOpen}
        onClick={() => setState({ isWanted, isOpen: !state.isOpen })}
      >
        <Icon name="chevron" />
        {title}
      </button>
      {state.isOpen && <div className="disclosure-body">{children}</div>}
    </div>
  );
}
