import {
  type CSSProperties,
  type DragEvent,
  lazy,
  type ReactElement,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { quote } from '../config/fields';
import { bytesOf, textOf } from '../config/fileText';
import { MAX_LINK_BYTES } from '../config/link';
import { type Finding, messageOf } from '../math/refusal';
import type { Caret, Language, Mark } from './CodeMirror';
import { Deferred } from './Deferred';
import { ProblemText } from './ProblemText';
import type { TextFieldProps } from './TextField';
import { useTypedText } from './useTypedText';
import './editor.css';

const CodeMirror = lazy(() => import('./CodeMirror'));

const PAUSE_MS = 500;
const NONE: readonly Finding[] = [];

async function readTextFile(file: File, mostBytes: number): Promise<string> {
  // UTF-16 takes two bytes a letter.
  if (file.size > 2 * mostBytes) throw new Error(`It is too long: the limit is ${mostBytes / 1024} KB.`);
  return textOf(await bytesOf(file));
}

interface EditorProps extends TextFieldProps {
  readonly rows: number;
  /** Of a file's text. By default it must fit in a link. */
  readonly mostBytes?: number;
  readonly language?: Language;
  readonly caret?: Ref<Caret>;
  /** They are shown while there is no problem. */
  readonly warnings?: readonly Finding[];
  /** These two take the place of opening one file as the text. */
  readonly actions?: ReactNode;
  readonly onFiles?: (files: readonly File[]) => void;
}

/** Several lines of text, typed or read from a file. A problem that has a place is marked there. */
export function Editor({
  name,
  label,
  placeholder,
  problem,
  rows,
  mostBytes = MAX_LINK_BYTES,
  language,
  caret: outerCaret,
  warnings,
  actions,
  onFiles,
  children,
  ...control
}: EditorProps): ReactElement {
  const { text, type, commit } = useTypedText(control, PAUSE_MS);
  const caret = useRef<Caret>(null);
  const [fileFault, setFileFault] = useState<{ readonly text: string; readonly message: string }>();
  if (fileFault && fileFault.text !== text) setFileFault(undefined);
  const fault = fileFault ? { field: '', message: fileFault.message } : problem;
  const isCommitted = text === control.value;
  const place = isCommitted ? fault?.place : undefined;
  const others = (problem ? problem.others : warnings) ?? NONE;
  const severity = problem ? 'error' : 'warning';
  const marks = useMemo(
    (): Mark[] =>
      [{ place }, ...(isCommitted ? others : [])].flatMap((finding) =>
        finding.place ? { place: finding.place, severity } : [],
      ),
    [place, isCommitted, others, severity],
  );
  useImperativeHandle(outerCaret, () => ({ focus: (at) => caret.current?.focus(at) }));

  function open(file: File | undefined): void {
    if (!file) return;
    setFileFault(undefined);
    readTextFile(file, mostBytes).then(commit, (error: unknown) =>
      setFileFault({ text, message: `${quote(file.name)} was not opened. ${messageOf(error)}` }),
    );
  }

  /** CodeMirror would insert a file at the pointer, unchecked. */
  function takeFile(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'drop') return;
    if (onFiles) onFiles([...event.dataTransfer.files]);
    else open(event.dataTransfer.files[0]);
  }

  return (
    <div className="field" data-invalid={fault && true}>
      <div className="editor-bar">
        <span className="field-label" onClick={() => caret.current?.focus()}>
          {label}
        </span>
        {actions ?? (
          <FileTrigger onSelect={(files) => open(files?.[0])}>
            <Button className="link-button">Open a file</Button>
          </FileTrigger>
        )}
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
            language={language}
            marks={marks}
            onChange={type}
          />
        </Deferred>
      </div>
      {fault && (
        <p className="field-error" role="alert">
          <ProblemText problem={fault} onFix={commit} />
          {place && (
            <button type="button" className="link-button" onClick={() => caret.current?.focus(place)}>
              {language ? `Line ${place.line}` : 'Go there'}
            </button>
          )}
        </p>
      )}
      {others.length > 0 && (
        <ul
          className="editor-findings"
          aria-label={problem ? 'Other errors' : 'Warnings'}
          data-severity={severity}
        >
          {others.map(({ message, place: at }, index) => (
            <li key={index}>
              {!problem && <strong>Warning: </strong>}
              {message}{' '}
              {at && (
                <button type="button" className="link-button" onClick={() => caret.current?.focus(at)}>
                  Line {at.line}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {children && <div className="editor-bar">{children}</div>}
    </div>
  );
}
