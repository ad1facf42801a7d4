// The part of the editor that needs CodeMirror, which is downloaded only when an editor is on show.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder as showPlaceholder } from '@codemirror/view';
import { type ReactElement, type Ref, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { Place } from '../math/refusal';
import { useLatest } from './useLatest';

/** The page's style sheets do not reach into the shadow root, but its custom properties do. */
const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--padding) 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 0.5rem' },
  '.cm-gutters': { border: 'none', background: 'var(--surface-2)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.25rem', padding: '0 0.375rem' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-line:has(.cm-lintRange, .cm-lintPoint)': {
    background: 'color-mix(in srgb, var(--danger) 12%, transparent)',
  },
  // The usual underline is a data: image, which the Content-Security-Policy blocks.
  '.cm-lintRange-error': { backgroundImage: 'none', borderBottom: '3px solid var(--danger)' },
  '.cm-lintPoint:after': { left: 0, width: '1ch', border: 'none', borderBottom: '3px solid var(--danger)' },
  // The message already stands below the editor.
  '.cm-tooltip': { display: 'none' },
});

const fromProps = Annotation.define<true>();
const labelling = new Compartment();

export interface Caret {
  readonly focus: (place?: Place) => void;
}

interface CodeMirrorProps {
  readonly ref: Ref<Caret>;
  readonly name?: string;
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly error?: string;
  readonly place?: Place;
  readonly onChange: (text: string) => void;
}

/** The character at a place. At the end of a line there is none. */
function rangeAt(doc: Text, { line, column }: Place): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + column, to) };
}

export default function CodeMirror({
  ref,
  name,
  label,
  text,
  placeholder,
  error,
  place,
  onChange,
}: CodeMirrorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const firstText = useRef(text);
  const change = useLatest(onChange);

  useLayoutEffect(() => {
    // In a document CodeMirror adds a style element, which the policy blocks. In a shadow root it adopts a sheet.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    const created = new EditorView({
      root,
      parent: root,
      doc: firstText.current,
      extensions: [
        THEME,
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        labelling.of([]),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((step) => step.docChanged && !step.annotation(fromProps)))
            change(state.doc.toString());
        }),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, [change]);

  useLayoutEffect(() => {
    const attributes = {
      // No id can refer across the shadow root.
      'aria-label': label,
      ...(error !== undefined && { 'aria-description': error }),
      'aria-invalid': String(error !== undefined),
      tabindex: '0',
      ...(name !== undefined && { name }),
    };
    view.current?.dispatch({
      effects: labelling.reconfigure([
        EditorView.contentAttributes.of(attributes),
        placeholder === undefined ? [] : showPlaceholder(placeholder),
      ]),
    });
  }, [name, label, error, placeholder]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const doc = editor.state.toText(text);
    if (!doc.eq(editor.state.doc)) {
      editor.dispatch({
        changes: { from: 0, to: editor.state.doc.length, insert: doc },
        selection: { anchor: 0 },
        annotations: [fromProps.of(true), isolateHistory.of('full')],
      });
    }
    const marks = place ? [{ ...rangeAt(doc, place), severity: 'error' as const, message: '' }] : [];
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [text, place]);

  useImperativeHandle(ref, () => ({
    focus(at) {
      const editor = view.current;
      if (at)
        editor?.dispatch({ selection: { anchor: rangeAt(editor.state.doc, at).from }, scrollIntoView: true });
      editor?.focus();
    },
  }));

  return <div ref={host} className="editor-host" />;
}
