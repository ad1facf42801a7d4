import katex from 'katex';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useCallback,
  useLayoutEffect,
  useRef,
} from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { formatLink, type Link } from '../../config/link';
import type { Expression } from '../../course/figures/syntax';
import { KATEX_OPTIONS } from '../../course/lesson/prose';
import type { Piece, Prose } from '../../course/lesson/types';
import { Term } from '../glossary/Term';
import { navigate } from '../page/router';
import { faultOf, useTask } from '../tasks/useTask';
import { evaluate } from './figures';
import 'katex/dist/katex.min.css';

/** A lesson's id and one of its steps, from 1. */
export interface LessonStep {
  readonly id: string;
  readonly step: number;
}

/** The link to a page with a lesson's step beside it. */
export function withLesson({ page, fields }: Link, { id, step }: LessonStep): Link {
  return { page, fields: { ...fields, lesson: id, step: String(step) } };
}

export function follow({ page, fields }: Link, mode?: 'replace'): void {
  navigate(page, fields, mode);
}

interface PageLinkProps {
  readonly link: Link;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Goes by the router, which keeps the rest of the frame and reopens a page that has since been changed. */
export function PageLink({ link, className, children }: PageLinkProps): ReactElement {
  return (
    <a
      className={className}
      href={formatLink(link.page, link.fields)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        follow(link);
        // On a phone the page lies below the lesson, where its change would go unseen.
        const page = document.querySelector('main');
        if (page) scrollIntoView(page, { block: 'start' });
      }}
    >
      {children}
    </a>
  );
}

const SHORT_FORMULA = 24;

export const StepContext = createContext<LessonStep>({ id: '', step: 1 });

function Maths({ tex, isDisplayed }: { readonly tex: string; readonly isDisplayed: boolean }): ReactElement {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Inline layout in both cases, because only that breaks lines in a narrow panel.
    const source = isDisplayed ? `\\displaystyle ${tex}` : tex;
    if (host.current) katex.render(source, host.current, { ...KATEX_OPTIONS, throwOnError: false });
  }, [tex, isDisplayed]);
  return <span ref={host} className={isDisplayed ? 'lesson-equation' : undefined} />;
}

function FigureText({ expression }: { readonly expression: Expression }): ReactElement {
  const task = useTask(useCallback(() => evaluate(expression), [expression]));
  if (task.status.kind === 'running') return <span aria-busy="true">…</span>;
  if (task.value === undefined) return <span className="lesson-fault">[No figure. {faultOf(task)}]</span>;
  const { text, origins } = task.value;
  return (
    <span
      className="lesson-figure"
      title={origins.length > 0 ? `This figure is ${origins.join(' and ')}` : undefined}
    >
      {text.replaceAll(' ', '\u00a0')}
    </span>
  );
}

function PieceView({ piece }: { readonly piece: Piece }): ReactElement | string {
  const lessonStep = use(StepContext);
  if (typeof piece === 'string') return piece;
  if (piece.kind === 'maths') return <Maths tex={piece.tex} isDisplayed={piece.isDisplayed} />;
  if (piece.kind === 'figure') return <FigureText expression={piece.expression} />;
  const children = <ProseView prose={piece.children} />;
  switch (piece.kind) {
    case 'element':
      return piece.tag === 'ol' ? <ol start={piece.start}>{children}</ol> : <piece.tag>{children}</piece.tag>;
    case 'term':
      return <Term id={piece.id}>{children}</Term>;
    case 'page':
      return <PageLink link={withLesson(piece.link, lessonStep)}>{children}</PageLink>;
    case 'web':
      return (
        <a href={piece.url} title={piece.url} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
  }
}

/** The punctuation after a term or a short formula, before which a browser would otherwise break the line. */
function tailOf(piece: Piece | undefined, next: Piece | undefined): string {
  if (typeof piece !== 'object' || typeof next !== 'string') return '';
  const isUnbroken = piece.kind === 'term' || (piece.kind === 'maths' && piece.tex.length <= SHORT_FORMULA);
  return isUnbroken ? (/^[.,:;?!)]{1,3}/.exec(next)?.[0] ?? '') : '';
}

export function ProseView({ prose }: { readonly prose: Prose }): ReactElement[] {
  return prose.map((piece, index) => {
    const rest = typeof piece === 'string' ? piece.slice(tailOf(prose[index - 1], piece).length) : piece;
    const tail = tailOf(piece, prose[index + 1]);
    if (tail === '') return <PieceView key={index} piece={rest} />;
    return (
      <span key={index} className="lesson-unbroken">
        <PieceView piece={piece} />
        {tail}
      </span>
    );
  });
}
