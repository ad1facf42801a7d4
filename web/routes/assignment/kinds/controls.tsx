// What the page needs of each kind of question. `index.ts` is the table of them.
import { type ReactElement, type ReactNode, useState } from 'react';
import { listChoices } from '../../../config/fields';
import { type Page, PAGE_TITLES, parseLink } from '../../../config/link';
import type { Answer } from '../../../course/assignment/kind';
import { readWorksheet, type Source } from '../../../course/worksheet/options';
import { orProblem, type Problem, Refusal } from '../../../math/refusal';
import { Disclosure } from '../../../ui/Disclosure';
import { TextField } from '../../../ui/TextField';

export interface Parts<Settings, Key> {
  readonly settings: Settings;
  readonly key?: Key;
}

export interface SetUpProps<Settings, Key, Sheet> {
  readonly item: Parts<Settings, Key>;
  /** A sample variant, while the settings give one. */
  readonly sheet?: Sheet;
  /** With several, the question becomes that many. */
  readonly onChange: (...parts: Parts<Settings, Key>[]) => void;
  /** Holds back the handout while a change is being worked out. */
  readonly onPending: (isPending: boolean) => void;
}

export interface AnswerProps<Sheet> {
  readonly sheet: Sheet;
  readonly answer: Answer;
  readonly onAnswer: (answer: Answer) => void;
}

export interface KindControls<Settings = unknown, Key = unknown, Sheet = unknown> {
  /** What a new question starts as. */
  readonly start: Parts<Settings, Key>;
  readonly points: number;
  /** The lecturer's controls. */
  readonly SetUp: (props: SetUpProps<Settings, Key, Sheet>) => ReactNode;
  /** The student's. */
  readonly Answer: (props: AnswerProps<Sheet>) => ReactNode;
}

function sourceOf(text: string, pages: readonly Page[]): Source {
  const { page, fields } = parseLink(text);
  if (text.includes('#/') && pages.includes(page))
    return readWorksheet({ ...fields, from: page }).options.source;
  throw new Refusal(
    'link',
    `Give a link to the ${listChoices(pages.map((each) => PAGE_TITLES[each]))} page.`,
  );
}

interface LinkFieldProps {
  readonly pages: readonly Page[];
  readonly onSource: (source: Source) => void;
}

/** Takes every setting of another page from its link, without any edited schedule. */
export function LinkField({ pages, onSource }: LinkFieldProps): ReactElement {
  const [{ text, problem }, setState] = useState<{ text: string; problem?: Problem }>({ text: '' });
  function take(typed: string): void {
    const read = typed.trim() === '' ? undefined : orProblem(() => sourceOf(typed, pages));
    if (read && 'message' in read)
      setState({ text: typed, problem: { field: 'link', message: read.message } });
    else setState({ text: typed });
    if (read && 'page' in read) onSource(read);
  }
  return (
    <Disclosure title="Take the settings from a link" isWanted={false}>
      <TextField
        label={`A link to the ${listChoices(pages.map((page) => PAGE_TITLES[page]))} page`}
        value={text}
        problem={problem}
        onCommit={take}
      />
    </Disclosure>
  );
}

interface TypedAnswerProps {
  readonly label: string;
  readonly text: string;
  /** Only ever about the answer's form. */
  readonly fault?: string;
  readonly onText: (text: string) => void;
}

const LONGEST_ANSWER = 400;

/** Saves each key press. A fault waits until the field is left. */
export function TypedAnswer({ label, text, fault, onText }: TypedAnswerProps): ReactElement {
  const [isTyping, setTyping] = useState(false);
  const shown = isTyping || text.trim() === '' ? undefined : fault;
  return (
    <div className="field typed-answer" data-invalid={shown && true}>
      <label className="field">
        <span className="field-label">{label}</span>
        <input
          className="input"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={LONGEST_ANSWER}
          aria-invalid={shown !== undefined}
          value={text}
          onChange={({ target }) => {
            setTyping(true);
            onText(target.value);
          }}
          onKeyDown={({ key }) => key === 'Enter' && setTyping(false)}
          onBlur={() => setTyping(false)}
        />
      </label>
      <p className="field-error" role="status">
        {shown}
      </p>
    </div>
  );
}
