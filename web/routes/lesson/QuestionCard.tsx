import { type ReactElement, use, useEffect, useId, useRef, useState } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import type { Question } from '../../course/lesson/types';
import { isSolved, type Mark, mark, solve } from '../../course/marking';
import { faultOf, useTask, type Work } from '../../features/tasks/useTask';
import { Icon } from '../../ui/Icon';
import { evaluate } from '../../features/lesson/figures';
import {
  isAnswerSeen,
  noteShown,
  noteSolved,
  useProgress,
  useTypedAnswer,
} from '../../features/lesson/library';
import { ProseView, StepContext } from '../../features/lesson/ProseView';
import type { QuestionStage } from './useSlides';

interface Outcome extends Pick<Mark, 'reply'> {
  readonly verdict: 'right' | 'wrong' | 'shown' | 'unread';
  readonly heading?: string;
  /** The index of the choice to show as pressed. */
  readonly choice?: string;
}

interface QuestionCardProps {
  readonly question: Question;
  /** How far a clicker has come with it. */
  readonly stage?: QuestionStage;
}

export function QuestionCard({ question, stage }: QuestionCardProps): ReactElement {
  const { id: lesson } = use(StepContext);
  const progress = useProgress(lesson);
  const isAnswered = isSolved(question, progress?.solved);
  const isSeen = isAnswerSeen(question, progress);
  const [typed, setTyped] = useTypedAnswer(lesson, question);
  const [hasMissed, setMissed] = useState(false);
  const [request, setRequest] = useState<{ readonly work: Work<Outcome>; readonly choice?: string }>();
  const task = useTask(request?.work);
  const fault = faultOf(task);
  const outcome: Outcome | undefined =
    fault === undefined ? task.value : { verdict: 'unread', reply: [fault] };
  const askId = useId();

  async function check(answer: string): Promise<Outcome> {
    const { isRight, reply } = await mark(question, answer, evaluate);
    if (!isRight) {
      setMissed(true);
      return { verdict: 'wrong', heading: 'Not yet.', reply };
    }
    return noteSolved(lesson, question.key)
      ? { verdict: 'right', heading: 'Right.', reply }
      : { verdict: 'shown', heading: 'That is the answer that was shown, so it does not count.', reply };
  }

  // The answer goes in the reply, so that what the student typed stays beside it.
  async function reveal(): Promise<Outcome> {
    const answer = await solve(question, evaluate);
    noteShown(lesson, question);
    const heading = question.answer === undefined ? 'That is the answer.' : `The answer is ${answer}.`;
    return { verdict: 'shown', heading, choice: answer, reply: question.why };
  }

  const [lastStage, setLastStage] = useState<QuestionStage>();
  if (stage !== lastStage) {
    setLastStage(stage);
    if (stage === 'answered') setRequest({ work: reveal });
    else if (lastStage === 'answered') setRequest(undefined);
  }
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (stage === 'asked') bringIntoView(form.current);
  }, [stage]);

  return (
    <form
      ref={form}
      className="lesson-question"
      data-stage={stage}
      onSubmit={(event) => {
        event.preventDefault();
        setRequest({ work: () => check(typed) });
      }}
    >
      <p className="lesson-label" data-solved={isAnswered}>
        {isAnswered && <Icon name="tick" />}
        Question{isSeen && (isAnswered ? ', answered' : ', answer shown')}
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
              aria-pressed={(request?.choice ?? outcome?.choice) === String(index)}
              onClick={() => setRequest({ work: () => check(String(index)), choice: String(index) })}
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
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setRequest(undefined);
            }}
          />
          <button type="submit" className="button">
            Check
          </button>
        </div>
      )}
      <div role="status">
        {outcome && (
          <p className="lesson-reply" data-verdict={outcome.verdict} ref={bringIntoView}>
            <strong>{outcome.heading}</strong> <ProseView prose={outcome.reply} />
          </p>
        )}
      </div>
      {(hasMissed || isSeen) && stage !== 'answered' && outcome?.verdict !== 'right' && (
        <button type="button" className="link-button" onClick={() => setRequest({ work: reveal })}>
          Show the answer
        </button>
      )}
    </form>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  if (element) scrollIntoView(element, { block: 'nearest' });
}
