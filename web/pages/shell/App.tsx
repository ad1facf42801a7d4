import { type CSSProperties, lazy, type ReactElement, Suspense, useEffect, useMemo } from 'react';
import { without } from '../../config/fields';
import { type Fields, type Page, parseLink } from '../../config/link';
import { type Problem, Refusal } from '../../math/refusal';
import { BrokenLink } from './BrokenLink';
import { ErrorBoundary } from './ErrorBoundary';
import { EmbedBar } from './focus/EmbedBar';
import './focus/focus.css';
import { IsFocused, type PanelId, parsePanels } from './focus/panels';
import { PresentingBar } from './focus/PresentingBar';
import { usePresenting } from './focus/usePresenting';
import { Header } from './Header';
import { OfflineNotice } from './OfflineNotice';
import { PAGE_ENTRIES } from './pages';
import { FRAME_KEYS, frameOf, type Route, useRoute } from './router';

const LessonPanel = lazy(() => import('../lesson/LessonPanel'));

type Destination =
  | {
      readonly page: Page;
      readonly fields: Fields;
      readonly frame: Fields;
      readonly embedded?: readonly PanelId[];
    }
  | { readonly page?: undefined; readonly embedded?: undefined; readonly problem: Problem };

function resolve({ fragment }: Route): Destination {
  try {
    const { page, fields } = parseLink(fragment);
    const embedded = fields.embed ? parsePanels(fields.embed) : undefined;
    return { page, fields: without(fields, FRAME_KEYS), frame: frameOf(fields), embedded };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

function Routed({ destination }: { readonly destination: Destination }): ReactElement {
  const entry = destination.page && PAGE_ENTRIES[destination.page];
  return (
    <>
      {destination.page !== undefined && destination.frame.lesson !== undefined && (
        <Suspense>
          <LessonPanel frame={destination.frame} isIndex={destination.page === 'lesson'} />
        </Suspense>
      )}
      {destination.page === undefined ? (
        <BrokenLink problem={destination.problem} />
      ) : (
        <Suspense>{entry && <entry.Component fields={destination.fields} />}</Suspense>
      )}
    </>
  );
}

export function App(): ReactElement {
  const route = useRoute();
  const destination = useMemo(() => resolve(route), [route]);
  const { page, embedded } = destination;
  const title = page ? PAGE_ENTRIES[page].title : 'Broken link';
  useEffect(() => {
    document.title = `${title} · Fieldscope`;
  }, [title]);

  const presenting = usePresenting(embedded === undefined);
  const panels = presenting.isOn ? presenting.panels : embedded;
  const scale = { '--scale': presenting.isOn ? presenting.scale : 1 } as CSSProperties;
  return (
    <>
      <div className="app" data-panels={panels?.join(' ')} style={scale}>
        {embedded && <EmbedBar title={title} />}
        {presenting.isOn && <PresentingBar page={page} presenting={presenting} />}
        {panels === undefined && <Header current={page} onPresent={presenting.toggle} />}
        <ErrorBoundary resetKey={route}>
          <IsFocused value={panels !== undefined}>
            <Routed destination={destination} />
          </IsFocused>
        </ErrorBoundary>
      </div>
      {/* The readers of a course page have not asked for the whole app. */}
      {embedded === undefined && <OfflineNotice />}
    </>
  );
}
