import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Fields } from '../../config/fields';
import { missingTail } from '../../config/link';
import { Icon } from '../../ui/Icon';
import { CutShortNotice } from './Notices';
import { useRoute } from './router';

interface PageLayoutProps {
  readonly title: string;
  readonly sidebar: ReactNode;
  /** The settings in a few words, shown on a phone while the sidebar is folded. */
  readonly summary: string;
  /** Keeps the sidebar open on a phone, because it holds an error. */
  readonly needsAttention?: boolean;
  /** Every configuration key, as the page writes them. */
  readonly configuration?: Fields;
  readonly transport?: ReactNode;
  /** The panels, in a column. */
  readonly children: ReactNode;
}

export function PageLayout({
  title,
  sidebar,
  summary,
  needsAttention = false,
  configuration,
  transport,
  children,
}: PageLayoutProps): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  const route = useRoute();
  const cutShort = useMemo(
    () => configuration && missingTail(route.fragment, configuration),
    [route, configuration],
  );
  return (
    <main className="page">
      <h1 className="visually-hidden">{title}</h1>
      <section className="sidebar" aria-label="Settings">
        <button
          type="button"
          className="sidebar-toggle"
          aria-expanded={isUnfolded || needsAttention}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          Settings <span className="note">{summary}</span>
          <Icon name="chevron" />
        </button>
        <div className="sidebar-body">{sidebar}</div>
      </section>
      <div className="pictures">
        <CutShortNotice cutShort={cutShort} />
        {children}
      </div>
      {transport !== undefined && <div className="page-transport">{transport}</div>}
    </main>
  );
}
