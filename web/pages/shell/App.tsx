import { lazy, type ReactElement, Suspense, useEffect, useMemo } from 'react';
import { without } from '../../config/fields';
import { type Fields, type Page, parseLink } from '../../config/link';
import { type Problem, Refusal } from '../../math/refusal';
import { BrokenLink } from './BrokenLink';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { PAGE_ENTRIES } from './pages';
import { FRAME_KEYS, frameOf, type Route, useRoute } from './router';

const LessonPanel = lazy(() => import('../lesson/LessonPanel'));

type Destination =
  | { readonly page: Page; readonly fields: Fields; readonly frame: Fields }
  | { readonly page?: undefined; readonly problem: Problem };

function resolve({ fragment }: Route): Destination {
  try {
    const { page, fields } = parseLink(fragment);
    return { page, fields: without(fields, FRAME_KEYS), frame: frameOf(fields) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

function Routed({ route }: { readonly route: Route }): ReactElement {
  const destination = useMemo(() => resolve(route), [route]);
  const entry = destination.page && PAGE_ENTRIES[destination.page];
  const title = entry?.title ?? 'Broken link';
  useEffect(() => {
    document.title = `${title} · Fieldscope`;
  }, [title]);

  return (
    <>
      <Header current={destination.page} />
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
  return (
    <div className="app">
      <ErrorBoundary resetKey={route}>
        <Routed route={route} />
      </ErrorBoundary>
    </div>
  );
}
