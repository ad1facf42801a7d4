import { type ReactElement, useMemo, useState } from 'react';
import { type Fields, quote } from '../../config/fields';
import { missingTail } from '../../config/link';
import { type Route, useRoute } from './router';

/** A link that breaks off among its settings still opens, on defaults. This says which. */
export function CutShortNotice({ configuration }: { readonly configuration: Fields }): ReactElement | null {
  const route = useRoute();
  const [dismissed, setDismissed] = useState<Route>();
  const tail = useMemo(() => missingTail(route.fragment, configuration), [route, configuration]);
  if (tail === undefined || dismissed === route) return null;
  return (
    <p className="banner" role="status">
      The link ends at {quote(tail.last)} and lacks {tail.missing.join(', ')}, so defaults stand in. If it was
      cut short, copy the whole link again.{' '}
      <button type="button" className="link-button" onClick={() => setDismissed(route)}>
        Dismiss
      </button>
    </p>
  );
}
