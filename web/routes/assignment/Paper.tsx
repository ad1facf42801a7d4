// A student's questions, one at a time. The lecturer's preview shows the same.
import { type ReactElement, type ReactNode, useCallback, useRef, useState } from 'react';
import {
  answerKey,
  hasOtherVersion,
  type Item,
  kindOf,
  seedFor,
  type Submission,
} from '../../course/assignment/files';
import { labelOf, totalOf } from '../../course/assignment/gradebook';
import { type Answer, isBlank } from '../../course/assignment/kind';
import { faultOf, useTask } from '../../features/tasks/useTask';
import { Icon } from '../../ui/Icon';
import { CONTROLS } from './kinds';
import { Columns, pointsText, worker } from './shared';

interface QuestionProps {
  readonly item: Item;
  readonly seed: number;
  readonly answer?: Answer;
  readonly onAnswer: (answer: Answer) => void;
}

function Question({ item, seed, answer = {}, onAnswer }: QuestionProps): ReactElement {
  const task = useTask(useCallback(() => worker.variant(item, seed), [item, seed]));
  const controls = CONTROLS[item.kind];
  if (task.latest !== undefined)
    return <controls.Answer sheet={task.latest} answer={answer} onAnswer={onAnswer} />;
  const fault = faultOf(task);
  if (fault === undefined)
    return (
      <p className="note" aria-busy="true">
        Making your variant…
      </p>
    );
  return (
    <p className="field-error" role="alert">
      This question could not be made. {fault}{' '}
      <button type="button" className="link-button" onClick={task.retry}>
        Try again
      </button>
    </p>
  );
}

interface PaperProps {
  readonly work: Submission;
  readonly onWork: (work: Submission) => void;
  /** Above and below the list of questions, and above and below the question. */
  readonly head: ReactNode;
  readonly foot: ReactNode;
  readonly banner?: ReactNode;
  readonly children?: ReactNode;
}

export function Paper({ work, onWork, head, foot, banner, children }: PaperProps): ReactElement {
  const { handout, student, answers } = work;
  const { items, instructions } = handout;
  const isAnswered = (item: Item): boolean => !isBlank(answers[answerKey(item)]);
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      items.findIndex((item) => !isAnswered(item)),
    ),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const open = (index: number): void => {
    setAt(index);
    heading.current?.focus();
  };
  const item = items[at];
  const side = (
    <>
      <h1>{handout.title}</h1>
      {head}
      <nav className="question-list" aria-label="Questions">
        {items.map((each, index) => (
          <button key={each.id} type="button" aria-current={index === at} onClick={() => open(index)}>
            <strong>{labelOf(index)}</strong> <span>{kindOf(each).title}</span>{' '}
            <span className="note">{isAnswered(each) ? 'answered' : pointsText(each.points)}</span>
          </button>
        ))}
      </nav>
      <p className="note">
        {items.filter(isAnswered).length} of {items.length} answered · {pointsText(totalOf(items))} in all
      </p>
    </>
  );
  return (
    <Columns side={side} foot={foot}>
      {banner}
      {instructions.trim() !== '' && <p className="assignment-card instructions">{instructions}</p>}
      {item && (
        <section className="assignment-card question" aria-label={labelOf(at)}>
          <h2 ref={heading} tabIndex={-1}>
            {labelOf(at)}. {kindOf(item).title} <span className="note">{pointsText(item.points)}</span>
          </h2>
          {hasOtherVersion(answers, item) && (
            <p className="banner" role="status">
              You answered another version of this question. Use the link or file that your lecturer gave
              last.
            </p>
          )}
          <Question
            key={`${answerKey(item)} ${student.id}`}
            item={item}
            seed={seedFor(handout.id, item, student.id)}
            answer={answers[answerKey(item)]}
            onAnswer={(answer) =>
              onWork({
                ...work,
                saved: new Date().toISOString(),
                answers: { ...answers, [answerKey(item)]: answer },
              })
            }
          />
          <div className="actions question-steps">
            {at > 0 && (
              <button type="button" className="button" onClick={() => open(at - 1)}>
                <Icon name="back" /> Previous
              </button>
            )}
            {at + 1 < items.length && (
              <button type="button" className="button" onClick={() => open(at + 1)}>
                Next <Icon name="forward" />
              </button>
            )}
          </div>
        </section>
      )}
      {children}
    </Columns>
  );
}
