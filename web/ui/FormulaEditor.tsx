import { type ReactElement, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { MAX_LINK_BYTES } from '../config/link';
import { messageOf } from '../math/refusal';
import { readFormulaFile } from './file';
import './editor.css';

const TYPING_PAUSE_MS = 600;

interface FormulaEditorProps {
  readonly label: string;
  readonly value: string;
  readonly rows: number;
  readonly placeholder?: string;
  /** What is wrong with the value. One that starts with a line and column is marked there. */
  readonly error?: string;
  /** Called after a pause in typing, on leaving the editor, and with a file's text. */
  readonly onCommit: (text: string) => void;
}

function placeOf(error = ''): { readonly line: number; readonly column: number } | undefined {
  const [, line, column] = /^Line (\d+), column (\d+)/.exec(error) ?? [];
  return line === undefined ? undefined : { line: Number(line), column: Number(column) };
}

export function FormulaEditor({
  label,
  value,
  rows,
  placeholder,
  error,
  onCommit,
}: FormulaEditorProps): ReactElement {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const [fileError, setFileError] = useState<string>();
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const text = typed ?? value;
  const lines = text.slice(0, MAX_LINK_BYTES).split(/\r\n?|\n/);
  const place = typed === undefined ? placeOf(error) : undefined;
  const message = fileError ?? error;

  function commit(next = typed): void {
    if (next !== undefined && next !== value) onCommit(next);
    setTyped(undefined);
    setFileError(undefined);
  }

  const commitAfterPause = useEffectEvent(commit);
  useEffect(() => {
    if (typed === undefined || typed.trim() === '') return undefined;
    const timer = setTimeout(() => commitAfterPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function open(file: File | undefined): void {
    if (file) readFormulaFile(file).then(commit, (fault: unknown) => setFileError(messageOf(fault)));
  }

  function goTo({ line, column }: NonNullable<typeof place>): void {
    const offset = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    area.current?.setSelectionRange(offset, offset);
    area.current?.focus();
  }

  return (
    <div className="field" data-invalid={message === undefined ? undefined : true}>
      <div className="editor-head">
        <label className="field-label" htmlFor={id}>
          {label}
        </label>
        <FileTrigger onSelect={(files) => open(files?.[0])}>
          <Button className="link-button">Open a file</Button>
        </FileTrigger>
      </div>
      <div className="editor">
        <div className="editor-lines" aria-hidden="true">
          <div style={{ translate: `0 ${-scroll.top}px` }}>
            {lines.map((_, index) => (
              <div key={index} data-faulty={place?.line === index + 1 || undefined}>
                <span>{index + 1}</span>
                {place?.line === index + 1 && (
                  <i style={{ translate: `calc(${place.column - 1}ch - ${scroll.left}px)` }} />
                )}
              </div>
            ))}
          </div>
        </div>
        <textarea
          ref={area}
          id={id}
          value={text}
          rows={rows}
          placeholder={placeholder}
          wrap="off"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={message !== undefined}
          aria-describedby={message && `${id}-error`}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={() => commit()}
          onScroll={({ currentTarget }) =>
            setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })
          }
          onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
          onDrop={(event) => {
            const [file] = event.dataTransfer.files;
            if (file) event.preventDefault();
            open(file);
          }}
        />
      </div>
      {message !== undefined && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {message}{' '}
          {place && fileError === undefined && (
            <button type="button" className="link-button" onClick={() => goTo(place)}>
              Go there
            </button>
          )}
        </p>
      )}
    </div>
  );
}
