import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Lesson } from '../../course/lesson/types';
import { itemAt } from '../../math/lists';
import { BUILT_IN } from './library';
import { follow, framed, type Place } from './links';
import { PageLink } from './PageLink';
import { noteStep, scoreOf, useProgress } from './progress';
import { PlaceContext, ProseView } from './ProseView';
import { QuestionCard } from './QuestionCard';

interface StepViewProps extends Place {
  readonly lesson: Lesson;
}

function Ending({ id, lesson }: Omit<StepViewProps, 'step'>): ReactElement {
  const progress = useProgress(id);
  const { right, of } = scoreOf(lesson, progress);
  const open = lesson.steps.findIndex(({ questions }) =>
    questions.some(({ key }) => !progress?.solved.includes(key)),
  );
  return (
    <p className="lesson-ending">
      That is the end of the lesson. {of > 0 && `You have answered ${right} of ${of} questions. `}
      {open >= 0 && (
        <PageLink link={framed(itemAt(lesson.steps, open).link, { id, step: open + 1 })}>
          Go to the first that is left.
        </PageLink>
      )}
    </p>
  );
}

export function StepView({ id, step, lesson }: StepViewProps): ReactElement {
  const { title, link, prose, questions } = itemAt(lesson.steps, step - 1);
  const place = useMemo(() => ({ id, step }), [id, step]);
  const isLast = step === lesson.steps.length;
  const position = BUILT_IN.findIndex((file) => file.id === id);
  const nextLesson = position < 0 ? undefined : BUILT_IN[position + 1];
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => noteStep(id, step, isLast), [id, step, isLast]);
  useEffect(() => {
    // A screen reader then reads the new step, and a phone shows it from its top.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  function go(to: number): void {
    follow(framed(itemAt(lesson.steps, to - 1).link, { id, step: to }));
  }

  function goOn(): void {
    if (!isLast) go(step + 1);
    else follow({ page: 'lesson', fields: { lesson: nextLesson?.id ?? '', step: '' } });
  }

  const onward = nextLesson === undefined ? 'All lessons' : 'Next lesson';
  return (
    <PlaceContext value={place}>
      <div key={`${id} ${step}`} className="lesson-text">
        <h3 ref={heading} tabIndex={-1}>
          {title}
        </h3>
        <ProseView prose={prose} />
        {questions.map((question) => (
          <QuestionCard key={question.line} question={question} />
        ))}
        {isLast && <Ending id={id} lesson={lesson} />}
        <PageLink className="lesson-reset" link={framed(link, place)}>
          Put the page back as this step began
        </PageLink>
      </div>
      <div className="lesson-foot">
        <button type="button" className="button" disabled={step === 1} onClick={() => go(step - 1)}>
          Back
        </button>
        <select
          className="input"
          aria-label="Step of the lesson"
          value={step}
          onChange={({ target }) => go(Number(target.value))}
        >
          {lesson.steps.map((each, index) => (
            <option key={index} value={index + 1}>
              {index + 1}/{lesson.steps.length} {each.title}
            </option>
          ))}
        </select>
        <button type="button" className="button primary" onClick={goOn}>
          {isLast ? onward : 'Next'}
        </button>
      </div>
    </PlaceContext>
  );
}
