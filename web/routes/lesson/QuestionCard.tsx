import { type ReactElement, use, useId, useState } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import type { Question } from '../../course/lesson/types';
import { type Mark, mark, solve } from '../../course/marking';
import { messageOf } from '../../math/refusal';
import { Icon } from '../../ui/Icon';
import { evaluate } from './figures';
import { noteSolved, useProgress } from './progress';
import { PlaceContext, ProseView } from './ProseView';

const VERDICTS = { right: 'Right.', wrong: 'Not yet.', shown: 'That is the answer.', unread: '' } as const;

interface Outcome extends Pick<Mark, 'reply'> {
  readonly verdict: keyof typeof VERDICTS;
}

export function QuestionCard({ question }: { readonly question: Question }): ReactElement {
  const { id: lesson } = use(PlaceContext);
  const isSolved = useProgress(lesson)?.solved.includes(question.key) ?? false;
  const [given, setGiven] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const [hasMissed, setMissed] = useState(false);
  const askId = useId();

  function give(answer: string): void {
    setGiven(answer);
    setOutcome(undefined);
  }

  async function check(answer: string): Promise<Outcome> {
    give(answer);
    const { isRight, reply } = await mark(question, answer, evaluate);
    if (isRight) noteSolved(lesson, question.key);
    else setMissed(true);
    return { verdict: isRight ? 'right' : 'wrong', reply };
  }

  async function reveal(): Promise<Outcome> {
    setGiven(await solve(question, evaluate));
    return { verdict: 'shown', reply: question.why };
  }

  function report(work: Promise<Outcome>): void {
    work.then(setOutcome, (error: unknown) => setOutcome({ verdict: 'unread', reply: [messageOf(error)] }));
  }

  return (
    <form
      className="lesson-question"
      onSubmit={(event) => {
        event.preventDefault();
        report(check(given));
      }}
    >
      <p className="lesson-label" data-solved={isSolved}>
        {isSolved && <Icon name="tick" />}
        {isSolved ? 'Question, answered' : 'Question'}
      </p>
      <p id={askId}>
        <ProseView prose={question.ask} />
      </p>
      {question.answer === undefined ? (
        <div className="lesson-choices" role="group" aria-labelledby={askId}>
          {question.choices.map(({ label }, index) => (
            <button
              key={index}
              type="button"
              className="button"
              aria-pressed={given === String(index)}
              onClick={() => report(check(String(index)))}
            >
              <span>
                <ProseView prose={label} />
              </span>
            </button>
          ))}
        </div>
      ) : (
        <div className="field-row">
          <input
            className="input"
            aria-labelledby={askId}
            placeholder="Your answer"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={given}
            onChange={({ target }) => give(target.value)}
          />
          <button type="submit" className="button">
            Check
          </button>
        </div>
      )}
      <div role="status">
        {outcome && (
          <p className="lesson-reply" data-verdict={outcome.verdict} ref={bringIntoView}>
            <strong>{VERDICTS[outcome.verdict]}</strong> <ProseView prose={outcome.reply} />
          </p>
        )}
      </div>
      {(hasMissed || isSolved) && outcome?.verdict !== 'right' && (
        <button type="button" className="link-button" onClick={() => report(reveal())}>
          Show the answer
        </button>
      )}
    </form>
  );
}

function bringIntoView(reply: HTMLElement | null): void {
  if (reply) scrollIntoView(reply, { block: 'nearest' });
}
