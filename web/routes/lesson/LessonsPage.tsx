import { type ReactElement, useEffect, useRef } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { quote } from '../../config/fields';
import { findTerm, GLOSSARY } from '../../course/glossary';
import type { PageProps } from '../../features/page/router';
import { Banner } from '../../ui/Banner';
import { LessonCard } from './LessonCard';
import { BUILT_IN } from './library';
import { OwnLessons } from './OwnLessons';
import './index.css';

function Glossary({ wanted }: { readonly wanted?: string }): ReactElement {
  const marked = useRef<HTMLDivElement>(null);
  useEffect(() => {
    marked.current?.focus({ preventScroll: true });
    if (marked.current) scrollIntoView(marked.current, { block: 'center' });
  }, [wanted]);
  return (
    <section aria-labelledby="glossary">
      <h2 id="glossary">Glossary</h2>
      <dl className="glossary">
        {GLOSSARY.map(({ id, title, meaning }) => (
          <div key={id} {...(id === wanted && { ref: marked, tabIndex: -1, className: 'wanted' })}>
            <dt>{title}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function LessonsPage({ fields: { term } }: PageProps): ReactElement {
  const entry = term === undefined ? undefined : findTerm(term);
  return (
    <main className="lessons">
      {term !== undefined && entry === undefined && (
        <Banner>The glossary has no term {quote(term)}. All its terms are listed below the lessons.</Banner>
      )}
      <section aria-labelledby="lessons">
        <h1 id="lessons">Lessons</h1>
        <p className="muted">
          From one modular product to reading a key off a power trace. You need binary arithmetic and
          registers, but no cryptography. Each step sets up a real page beside its text, and this browser
          remembers how far you got.
        </p>
        <h2 className="visually-hidden">The course</h2>
        <ol className="lesson-cards">
          {BUILT_IN.map((file, index) => (
            <LessonCard key={file.id} file={file} number={index + 1} />
          ))}
        </ol>
      </section>
      <OwnLessons />
      <Glossary wanted={entry?.id} />
    </main>
  );
}
