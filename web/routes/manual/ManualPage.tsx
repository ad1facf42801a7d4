import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { parseChoice, quote } from '../../config/fields';
import { type Fields, manualLink } from '../../config/link';
import { quantity } from '../../config/numberText';
import type { Entry } from '../../course/manual';
import { MendableLink } from '../../features/page/LinkedPage';
import { navigate, type PageProps } from '../../features/page/router';
import { isProblem, orProblem, Refusal } from '../../math/refusal';
import { Banner } from '../../ui/Banner';
import { Icon } from '../../ui/Icon';
import { TextField } from '../../ui/TextField';
import { ChapterView, headingId } from './ChapterView';
import { MANUAL } from './files';
import './manual.css';

const FIRST_TOPIC = 'start';
const MOST_QUERY_LENGTH = 200;
const MOST_MATCHES = 40;

function entryOf({ topic = FIRST_TOPIC }: Fields): Entry {
  const topics = MANUAL.contents.map((entry) => entry.topic);
  return MANUAL.contents[topics.indexOf(parseChoice('topic', topic, topics))] as Entry;
}

function sectionProblem(entry: Entry, section: string | undefined): string | undefined {
  if (!section || MANUAL.chapter(entry).sections.some(({ id }) => id === section)) return undefined;
  return `${quote(entry.label)} has no section ${quote(section)}. Choose one from the contents.`;
}

function headingOf({ section }: Fields): HTMLElement | null {
  return section ? document.getElementById(headingId(section)) : null;
}

interface ContentsProps {
  readonly open: Entry;
  readonly fields: Fields;
}

function Contents({ open, fields }: ContentsProps): ReactElement {
  // On a phone the list is folded, and folds again when a link is followed.
  const [unfoldedAt, setUnfoldedAt] = useState<Fields>();
  const isUnfolded = unfoldedAt === fields;
  const sections = MANUAL.chapter(open).sections.filter(({ depth }) => depth === 2);
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const item = nav.current?.querySelector('li:has(> [aria-current=page])');
    if (item) scrollIntoView(item, { block: 'nearest', boundary: item.closest('main') });
  }, [open]);
  return (
    <nav aria-label="Contents" ref={nav}>
      <button
        type="button"
        className="sidebar-toggle"
        aria-expanded={isUnfolded}
        onClick={() => setUnfoldedAt(isUnfolded ? undefined : fields)}
      >
        Contents <span className="note">{open.label}</span>
        <Icon name="chevron" />
      </button>
      <ol>
        {MANUAL.contents.map((entry) => (
          <li key={entry.topic}>
            <a href={manualLink(entry.topic)} aria-current={entry === open ? 'page' : undefined}>
              {entry.label}
            </a>
            {entry === open && sections.length > 0 && (
              <ol>
                {sections.map(({ id, title }) => (
                  <li key={id}>
                    <a
                      href={manualLink(entry.topic, id)}
                      aria-current={id === fields.section ? 'location' : undefined}
                    >
                      {title}
                    </a>
                  </li>
                ))}
              </ol>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Matches({ query }: { readonly query: string }): ReactElement {
  const matches = useMemo(() => MANUAL.search(query), [query]);
  return (
    <>
      <h1>Search</h1>
      <p role="status" className="muted">
        {matches.length === 0
          ? `No section holds ${quote(query)}. Try fewer or shorter words.`
          : `Found in ${quantity(matches.length, 'section')}.`}
        {matches.length > MOST_MATCHES && ` These are the best ${MOST_MATCHES}.`}
      </p>
      <ol className="manual-matches">
        {matches.slice(0, MOST_MATCHES).map(({ entry, section, excerpt: [before, word, after] }) => (
          <li key={`${entry.topic} ${section.id}`}>
            <a href={manualLink(entry.topic, section.id)}>
              {section.depth === 1 ? entry.label : `${entry.label} › ${section.title}`}
            </a>
            <p>
              {before}
              {word && <mark>{word}</mark>}
              {after}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}

function Reader({ entry, fields }: PageProps & { readonly entry: Entry }): ReactElement {
  const { section, q = '' } = fields;
  const query = q.slice(0, MOST_QUERY_LENGTH).trim();
  const problem = sectionProblem(entry, section);
  const main = useRef<HTMLElement>(null);
  const search = useRef<HTMLDivElement>(null);
  const article = useRef<HTMLElement>(null);

  // After Back, the browser then restores the place that was left.
  useLayoutEffect(() => {
    const heading = headingOf(fields);
    if (heading) heading.scrollIntoView();
    else for (const scroller of [window, main.current]) scroller?.scrollTo(0, 0);
  }, [fields]);
  // Later than the scroll, since a dialog that led here keeps the page inert until it has closed.
  useEffect(() => {
    if (search.current?.contains(document.activeElement)) return;
    (headingOf(fields) ?? article.current)?.focus({ preventScroll: true });
  }, [fields]);

  function find(text: string): void {
    const words = text.slice(0, MOST_QUERY_LENGTH);
    navigate('manual', { topic: entry.topic, ...(words && { q: words }) }, q ? 'replace' : 'push');
  }

  return (
    <main className="manual" ref={main}>
      <div className="manual-side">
        <div role="search" ref={search}>
          <TextField label="Search the manual" value={q} onCommit={find} />
        </div>
        <Contents open={entry} fields={fields} />
      </div>
      <article ref={article} tabIndex={-1}>
        {problem && <Banner>{problem}</Banner>}
        {query ? <Matches query={query} /> : <ChapterView key={entry.topic} entry={entry} />}
      </article>
    </main>
  );
}

export function ManualPage({ fields }: PageProps): ReactElement {
  const entry = orProblem(() => entryOf(fields));
  return isProblem(entry) ? (
    <MendableLink page="manual" fields={fields} problem={entry} />
  ) : (
    <Reader entry={entry} fields={fields} />
  );
}

export function checkLink({ fields }: PageProps): void {
  const problem = sectionProblem(entryOf(fields), fields.section);
  if (problem) throw new Refusal('section', problem);
}
