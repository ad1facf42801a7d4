import type { ReactElement } from 'react';
import { countText } from '../../config/numberText';
import type { Cores } from './useCores';

export function CoreProgress({ cores }: { readonly cores: Cores }): ReactElement | null {
  const { done, total, halt, cancel, resume } = cores;
  if (done === total) return null;
  return (
    <p className="note explore-progress">
      <progress value={done} max={total} aria-label="Cores composed" />
      <span>
        <span role="status">{halt ?? 'Composing:'}</span> {countText(done)} of {countText(total)} cores so
        far.
      </span>
      <button type="button" className="link-button" onClick={halt === undefined ? cancel : resume}>
        {halt === undefined ? 'Cancel' : 'Carry on'}
      </button>
    </p>
  );
}
