import type { ReactElement } from 'react';
import { Banner } from '../../../ui/Banner';
import type { Editor } from './useEditor';

export function DroppedNotice({
  editor: { history, mode },
}: {
  readonly editor: Editor;
}): ReactElement | null {
  if (!history.wereDropped) return null;
  return (
    <Banner>
      Your edits were for another program or other hardware, so{' '}
      {mode === 'challenge' ? 'the challenge starts again' : 'they were dropped'}. Back restores them.{' '}
      <button type="button" className="link-button" onClick={history.dismiss}>
        Dismiss
      </button>
    </Banner>
  );
}
