import { type ReactElement, type SyntheticEvent, useId, useMemo, useRef, useState } from 'react';
import * as z from 'zod/mini';
import type { CompiledProgram } from '../../compiler/types';
import { type Fields, formatLink, type Page } from '../../config/link';
import { formatNumber } from '../../config/numbers';
import { quantity } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { bitsSpelt, leakOf, loopBlocksOf } from '../../sim/power/moves';
import { fromLowBit, readerGuess, scoreOf } from '../../sim/power/score';
import type { Capture } from '../../sim/power/service';
import { Panel } from '../../ui/Panel';
import { json, Stored, useStored } from '../../ui/storage';
import { MarkingPanel } from './MarkingPanel';
import { markingError, pathOf } from './marks';

const MOST_SAVED = 30;

const answersSchema = z.object({
  id: z.string(),
  marks: z.readonly(z.array(z.int())),
  guess: z.string(),
  isRevealed: z.boolean(),
});
type Answers = z.infer<typeof answersSchema>;

// In the tab's storage: a link must not give the answer away, and the next class must not find it revealed.
const storedAnswers = new Stored(
  'fieldscope.exercises.v1',
  json(z.array(answersSchema)),
  [],
  'sessionStorage',
);

function useAnswers(id: string, program: CompiledProgram): [Answers, (change: Partial<Answers>) => void] {
  const blank = useMemo(() => ({ id, marks: [], guess: '', isRevealed: false }), [id]);
  const saved = useStored(storedAnswers).find((each) => each.id === id);
  // Another version of the app may have numbered the blocks differently.
  const kinds = loopBlocksOf(program);
  const answers = saved?.marks.every((block) => kinds.includes(block)) ? saved : blank;
  function save(change: Partial<Answers>): void {
    const others = storedAnswers.get().filter((each) => each.id !== id);
    storedAnswers.set([...others, { ...answers, ...change }].slice(-MOST_SAVED));
  }
  return [answers, save];
}

interface KeyPanelProps {
  readonly capture: Capture;
  readonly answers: Answers;
  readonly symbol: string;
  /** Where the run can be stepped. Present only once the key is revealed. */
  readonly runLink?: string;
  readonly onChange: (change: Partial<Answers>) => void;
}

interface Outcome {
  readonly text: string;
  readonly isFault?: boolean;
  /** The typed key that the marks' reading replaced. */
  readonly replaced?: string;
}

function guessError(digits: string, length: number): string | undefined {
  if (!/^[01]*$/.test(digits)) return 'Your key must be in binary: use only 0 and 1.';
  if (digits.length !== length)
    return `Your key has ${quantity(digits.length, 'bit')}, and the hidden one has ${length}.`;
  return digits.startsWith('1') ? undefined : 'Your key must start with its top bit, which is 1.';
}

function KeyPanel({
  capture,
  answers: { marks, guess },
  symbol,
  runLink,
  onChange,
}: KeyPanelProps): ReactElement {
  const { key, program, isTopFirst } = capture;
  const length = bitLength(key);
  const lastRead = useRef<string>(undefined);
  const [outcome, setOutcome] = useState<Outcome>();
  const id = useId();

  function check(event: SyntheticEvent): void {
    event.preventDefault();
    const digits = guess.replace(/^\s*0b|[\s_]/gi, '');
    const fault = guessError(digits, length);
    if (fault !== undefined) {
      setOutcome({ text: fault, isFault: true });
      return;
    }
    const right = scoreOf(BigInt(`0b${digits}`), key);
    const isKey = right === length - 1;
    setOutcome({
      text: isKey ? 'That is the key.' : `Not yet: ${right} of the ${length - 1} hidden bits are right.`,
    });
    if (isKey) onChange({ isRevealed: true });
  }

  function readMarks(): void {
    const fault =
      leakOf(program) === 'nothing'
        ? 'The marks are the same for every key, so they spell nothing.'
        : marks.length === 0
          ? 'Mark some operations first.'
          : markingError(program, marks);
    if (fault !== undefined) {
      setOutcome({ text: fault });
      return;
    }
    const bits = fromLowBit(bitsSpelt(program, pathOf(program, marks)), isTopFirst);
    const read = bits
      .map((bit) => bit ?? '?')
      .reverse()
      .join('');
    if (read === guess) return;
    onChange({ guess: read });
    const isTyped = guess.trim() !== '' && guess !== lastRead.current;
    lastRead.current = read;
    setOutcome(isTyped ? { text: 'That replaced the key that you typed.', replaced: guess } : undefined);
  }

  function setGuess(text: string): void {
    onChange({ guess: text });
    setOutcome(undefined);
  }

  return (
    <Panel title="Your reading" className="key-panel">
      <form onSubmit={check}>
        <label className="field-label" htmlFor={id}>
          Your key in binary: {length} bits, starting with 1
        </label>
        <input
          id={id}
          className="input mono"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={outcome?.isFault}
          aria-describedby={`${id}-outcome`}
          value={guess}
          onChange={({ target }) => setGuess(target.value)}
        />
        <div className="power-buttons">
          <button type="submit" className="button primary">
            Check
          </button>
          <button type="button" className="button" onClick={readMarks}>
            Read my marks
          </button>
          <button type="button" className="button" onClick={() => onChange({ isRevealed: true })}>
            Reveal
          </button>
        </div>
      </form>
      <div role="status" id={`${id}-outcome`} data-testid="outcome">
        {outcome && (
          <p className={outcome.isFault ? 'field-error' : undefined}>
            {outcome.text}{' '}
            {outcome.replaced !== undefined && (
              <button type="button" className="link-button" onClick={() => setGuess(outcome.replaced ?? '')}>
                Undo
              </button>
            )}
          </p>
        )}
        {runLink !== undefined && (
          <p>
            {symbol} = <span className="mono key-digits">{key.toString(2)}</span>.{' '}
            <a href={runLink}>Step through this run</a>
          </p>
        )}
      </div>
    </Panel>
  );
}

interface ReaderPanelProps {
  readonly capture: Capture;
  readonly seed: number;
  readonly isRevealed: boolean;
}

function readerText({ program, reading, key }: Capture): string {
  const steps = reading.path.filter((block) => program.blocks[block]?.role === 'loop').length;
  const leak = leakOf(program);
  if (leak === 'bits') return `It finds ${quantity(steps, 'operation')}, and reads the key from their order.`;
  if (leak === 'nothing')
    return `It finds ${quantity(steps, 'step')}, whose timing is the same for every key, so it tosses a coin for each bit.`;
  const hidden = bitLength(key) - 1;
  return `It finds ${quantity(steps, 'operation')} that keep the same time. So ${steps - hidden} of the ${hidden} hidden bits are ones, but it cannot say which, and tosses a coin for each.`;
}

function ReaderPanel({ capture, seed, isRevealed }: ReaderPanelProps): ReactElement {
  const { key } = capture;
  const length = bitLength(key);
  const guess = readerGuess(capture, seed);
  const answer = key.toString(2);
  return (
    <Panel title="Reference reader" className="reader-panel">
      <p className="note">It gets only the trace and the program, and looks only at when the units work.</p>
      <p data-testid="reader">
        {readerText(capture)}{' '}
        <strong>
          It gets {scoreOf(guess, key)} of {length - 1} bits right.
        </strong>{' '}
        Chance would get about half.
      </p>
      {isRevealed ? (
        <p>
          Its guess{guess !== key && ', with the errors underlined'}:{' '}
          <span className="mono key-digits" data-testid="reader-guess">
            {Array.from(guess.toString(2), (digit, at) =>
              digit === answer[at] ? digit : <u key={at}>{digit}</u>,
            )}
          </span>
        </p>
      ) : (
        <p className="note">Its guess is shown with the answer.</p>
      )}
    </Panel>
  );
}

interface AttemptProps {
  /** Names the exercise: its page, its core and program, and the seed of its key. */
  readonly id: string;
  readonly exercise: { readonly page: Page; readonly key: string };
  /** Every configuration key but the hidden one. */
  readonly fields: Fields;
  readonly capture: Capture;
  readonly seed: number;
}

/** The student's work on one key and one program. */
export function Attempt({ id, exercise: { page, key }, fields, capture, seed }: AttemptProps): ReactElement {
  const [answers, save] = useAnswers(id, capture.program);
  const { marks, isRevealed } = answers;
  const answer = { ...fields, [key]: formatNumber(capture.key), panel: 'power' };
  return (
    <>
      <MarkingPanel
        capture={capture}
        marks={marks}
        isRevealed={isRevealed}
        onMarks={(next) => save({ marks: next })}
      />
      <KeyPanel
        capture={capture}
        answers={answers}
        symbol={key}
        runLink={isRevealed ? formatLink(page, answer) : undefined}
        onChange={save}
      />
      <ReaderPanel capture={capture} seed={seed} isRevealed={isRevealed} />
    </>
  );
}
