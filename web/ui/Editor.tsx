import { type CSSProperties, type DragEvent, lazy, type ReactElement, useRef, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { quote } from '../config/fields';
import { bytesOf, textOf } from '../config/fileText';
import { MAX_LINK_BYTES } from '../config/link';
import { messageOf } from '../math/refusal';
import type { Caret } from './CodeMirror';
import { Deferred } from './Deferred';
import { ProblemText } from './ProblemText';
import type { TextFieldProps } from './TextField';
import { useTypedText } from './useTypedText';
import './editor.css';

const CodeMirror = lazy(() => import('./CodeMirror'));

const PAUSE_MS = 600;
/** The text must fit in a link, and UTF-16 takes two bytes a letter. */
const LARGEST_FILE = 2 * MAX_LINK_BYTES;

async function readTextFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error(`It is too long: the limit is ${MAX_LINK_BYTES / 1024} KB.`);
  return textOf(await bytesOf(file));
}

/** Several lines of text, typed or read from a file. A problem that has a place is marked there. */
export function Editor({
  name,
  label,
  placeholder,
  problem,
  rows,
  children,
  ...control
}: TextFieldProps & { readonly rows: number }): ReactElement {
  const { text, type, commit } = useTypedText(control, PAUSE_MS);
  const caret = useRef<Caret>(null);
  const [fileFault, setFileFault] = useState<{ readonly text: string; readonly message: string }>();
  if (fileFault && fileFault.text !== text) setFileFault(undefined);
  const fault = fileFault ? { field: '', message: fileFault.message } : problem;
  const place = text === control.value ? fault?.place : undefined;

  function open(file: File | undefined): void {
    if (!file) return;
    setFileFault(undefined);
    readTextFile(file).then(commit, (error: unknown) =>
      setFileFault({ text, message: `${quote(file.name)} was not opened. ${messageOf(error)}` }),
    );
  }

  /** CodeMirror would insert a file at the pointer, unchecked. */
  function takeFile(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  }

  return (
    <div className="field" data-invalid={fault && true}>
      <div className="editor-bar">
        <span className="field-label" onClick={() => caret.current?.focus()}>
          {label}
        </span>
        <FileTrigger onSelect={(files) => open(files?.[0])}>
          <Button className="link-button">Open a file</Button>
        </FileTrigger>
      </div>
      <div
        className="editor"
        style={{ '--rows': rows } as CSSProperties}
        onBlur={() => commit()}
        onDragOverCapture={takeFile}
        onDropCapture={takeFile}
      >
        <Deferred>
          <CodeMirror
            ref={caret}
            name={name}
            label={label}
            text={text}
            placeholder={placeholder}
            error={fault?.message}
            place={place}
            onChange={type}
          />
        </Deferred>
      </div>
      {fault && (
        <p className="field-error" role="alert">
          <ProblemText problem={fault} onFix={commit} />
          {place && (
            <button type="button" className="link-button" onClick={() => caret.current?.focus(place)}>
              Go there
            </button>
          )}
        </p>
      )}
      {children && <div className="editor-bar">{children}</div>}
    </div>
  );
}
