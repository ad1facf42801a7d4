import { type ReactElement, Suspense, useEffect, useMemo } from 'react';
import { type Fields, parseLink } from '../../config/link';
import { type Problem, Refusal } from '../../math/refusal';
import { BrokenLink } from './BrokenLink';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { HOME_PAGE, PAGES, type PageEntry } from './pages';
import { type Route, useRoute } from './router';

type Destination =
  | { readonly page: PageEntry; readonly fields: Fields }
  | { readonly page?: undefined; readonly problem: Problem };

function resolve({ fragment }: Route): Destination {
  try {
    const link = /^#?\/?$/.test(fragment) ? { page: HOME_PAGE, fields: {} } : parseLink(fragment);
    const page = PAGES.find(({ id }) => id === link.page);
    if (page !== undefined) return { page, fields: link.fields };
    const known = PAGES.map(({ id }) => id).join(', ');
    return {
      problem: { field: 'page', message: `There is no page “${link.page}”. The pages are: ${known}.` },
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

function Routed({ route }: { readonly route: Route }): ReactElement {
  const destination = useMemo(() => resolve(route), [route]);
  const title = destination.page?.title ?? 'Broken link';
  useEffect(() => {
    document.title = `${title} · Fieldscope`;
  }, [title]);

  return (
    <>
      <Header current={destination.page?.id} />
      {destination.page === undefined ? (
        <BrokenLink problem={destination.problem} />
      ) : (
        <Suspense>
          <destination.page.Component fields={destination.fields} />
        </Suspense>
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
