import katex from 'katex';
import { createContext, type ReactElement, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Figure } from '../../course/figures/figure';
import type { Expression } from '../../course/figures/syntax';
import { KATEX_OPTIONS } from '../../course/lesson/prose';
import type { Piece, Prose } from '../../course/lesson/types';
import { Term } from '../../features/glossary/Term';
import { messageOf } from '../../math/refusal';
import { evaluate } from './figures';
import { framed, type Place } from './links';
import { PageLink } from './PageLink';
import 'katex/dist/katex.min.css';

const SHORT_FORMULA = 24;

export const PlaceContext = createContext<Place>({ id: '', step: 1 });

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
  const [state, setState] = useState<{ of: Expression; figure?: Figure; failure?: string }>();
  useEffect(() => {
    let isWanted = true;
    evaluate(expression).then(
      (figure) => isWanted && setState({ of: expression, figure }),
      (error: unknown) => isWanted && setState({ of: expression, failure: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [expression]);

  if (state?.of !== expression) return <span aria-busy="true">…</span>;
  if (state.figure === undefined) return <span className="lesson-fault">[No figure. {state.failure}]</span>;
  const { text, origins } = state.figure;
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
  const place = use(PlaceContext);
  if (typeof piece === 'string') return piece;
  if (piece.kind === 'maths') return <Maths tex={piece.tex} isDisplayed={piece.isDisplayed} />;
  if (piece.kind === 'figure') return <FigureText expression={piece.expression} />;
  const children = <ProseView prose={piece.children} />;
  switch (piece.kind) {
    case 'element':
      return <piece.tag>{children}</piece.tag>;
    case 'term':
      return <Term id={piece.id}>{children}</Term>;
    case 'page':
      return <PageLink link={framed(piece.link, place)}>{children}</PageLink>;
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
