import { type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { formatLink } from '../../../config/link';
import {
  formFault,
  formText,
  type LessonKey,
  type LessonSettings,
  type LessonSheet,
  splitQuestion,
} from '../../../course/assignment/kinds/lessonQuestion';
import type { Lesson } from '../../../course/lesson/types';
import { evaluate } from '../../../features/lesson/figures';
import { BUILT_IN, lessonIn, useOwnFiles } from '../../../features/lesson/library';
import { ProseView } from '../../../features/lesson/ProseView';
import { passageOf } from '../../../course/assignment/passage';
import { faultOf, type TaskContext, useTask } from '../../../features/tasks/useTask';
import { itemAt } from '../../../math/lists';
import { Checkbox } from '../../../ui/Checkbox';
import { Select } from '../../../ui/Select';
import { useLatest } from '../../../ui/useLatest';
import { type AnswerProps, type KindControls, type Parts, type SetUpProps, TypedAnswer } from './controls';

interface Selection {
  readonly id: string;
  /** The questions' keys. */
  readonly sources: readonly string[];
  readonly hasContext: boolean;
}

async function partsOf(
  lesson: Lesson,
  { id, sources, hasContext }: Selection,
): Promise<Parts<LessonSettings, LessonKey>> {
  const split = await Promise.all(
    lesson.steps.flatMap((step) =>
      step.questions
        .filter(({ key }) => sources.includes(key))
        .map((question) => splitQuestion(question, hasContext ? step : undefined, evaluate)),
    ),
  );
  return {
    settings: { pool: split.map(({ posed }) => posed) },
    key: { lesson: id, solutions: split.map(({ solution }) => solution) },
  };
}

function SetUp({
  item,
  onChange,
  onPending,
}: SetUpProps<LessonSettings, LessonKey, LessonSheet>): ReactElement {
  const { pool } = item.settings;
  const { lesson: savedId = '', solutions = [] } = item.key ?? {};
  const own = useOwnFiles();
  const lessons = useMemo(
    () =>
      [...BUILT_IN, ...own].flatMap((file) => {
        const lesson = lessonIn(file);
        return 'message' in lesson ? [] : [{ id: file.id, lesson, isOwn: own.includes(file) }];
      }),
    [own],
  );
  // The ticks are ahead of the question itself, whose figures take a moment to work out.
  const [wanted, setWanted] = useState<Selection>();
  const selection = wanted ?? {
    id: savedId,
    sources: solutions.map(({ source }) => source),
    hasContext: pool.length === 0 || pool.some(({ context }) => context.length > 0),
  };
  const chosen = lessons.find(({ id }) => id === selection.id);
  const lesson = chosen?.lesson;
  const [adopt, tell] = [useLatest(onChange), useLatest(onPending)];
  const task = useTask(
    useMemo(
      () =>
        wanted &&
        lesson &&
        (async ({ signal }: TaskContext<void>) => {
          const parts = await partsOf(lesson, wanted);
          if (!signal.aborted) adopt(parts);
        }),
      [wanted, lesson, adopt],
    ),
  );
  const isPending = task.status.kind !== 'done';
  useEffect(() => {
    tell(isPending);
    return () => tell(false);
  }, [isPending, tell]);
  const asks = useTask(
    useMemo(
      () =>
        lesson &&
        (() =>
          Promise.all(
            lesson.steps
              .flatMap(({ questions }) => questions)
              .map(({ ask }) => passageOf(ask, evaluate).catch(() => ask)),
          )),
      [lesson],
    ),
  );

  const questions =
    lesson?.steps.flatMap((step, index) =>
      step.questions.map((question) => ({ question, step: index + 1 })),
    ) ?? [];
  const toggle = (key: string, isOn: boolean): void =>
    setWanted({
      ...selection,
      sources: [...selection.sources.filter((each) => each !== key), ...(isOn ? [key] : [])],
    });
  const split = (): void => {
    setWanted(undefined);
    onChange(
      ...pool.map((posed, at) => ({
        settings: { pool: [posed] },
        key: { lesson: savedId, solutions: [itemAt(solutions, at)] },
      })),
    );
  };

  return (
    <>
      <div className="item-fields">
        <Select
          label="Lesson"
          value={selection.id}
          options={[
            ...(chosen ? [] : [{ id: selection.id, label: 'One that this browser lacks' }]),
            ...lessons.map(({ id, lesson: { title }, isOwn }) => ({
              id,
              label: title,
              group: isOwn ? 'Your own' : 'Built in',
            })),
          ]}
          onChange={(id) =>
            lessons.some((each) => each.id === id) && setWanted({ ...selection, id, sources: [] })
          }
        />
        {chosen && (
          <Checkbox
            label="Give the step’s text too"
            isChecked={selection.hasContext}
            onChange={(hasContext) => setWanted({ ...selection, hasContext })}
          />
        )}
      </div>
      <div className="item-choices" role="group" aria-label="Questions">
        {questions.map(({ question, step }, at) => (
          <label key={question.key}>
            <input
              type="checkbox"
              checked={selection.sources.includes(question.key)}
              onChange={({ target }) => toggle(question.key, target.checked)}
            />
            <span>
              <span className="muted">Step {step}.</span> <ProseView prose={asks.value?.[at] ?? ['…']} />
            </span>
          </label>
        ))}
        {!chosen &&
          pool.map(({ ask }, at) => (
            <p key={at}>
              <ProseView prose={ask} />
            </p>
          ))}
      </div>
      {faultOf(task) !== undefined && (
        <p className="field-error" role="alert">
          This cannot be worked out. {faultOf(task)}
        </p>
      )}
      <p className="note">
        {pool.length > 1 ? (
          <>
            Each student gets one of these {pool.length}.{' '}
            <button type="button" className="link-button" disabled={isPending} onClick={split}>
              Ask them all
            </button>
          </>
        ) : (
          'Tick several, and each student gets one of them.'
        )}
      </p>
      {chosen && !chosen.isOwn && (
        <p className="note">
          A built-in lesson shows its answers to anyone. For questions that stay secret, load{' '}
          <a href={formatLink('lesson', {})}>a lesson file of your own</a>, and do not share it.
        </p>
      )}
    </>
  );
}

function Answer({ sheet, answer: { text = '', choice }, onAnswer }: AnswerProps<LessonSheet>): ReactElement {
  const id = useId();
  return (
    <>
      {sheet.context.length > 0 && (
        <div className="question-context">
          <ProseView prose={sheet.context} />
        </div>
      )}
      <p id={id} className="question-ask">
        <ProseView prose={sheet.ask} />
      </p>
      {sheet.choices.length === 0 ? (
        <TypedAnswer
          label={`Your answer. ${formText(sheet)}`}
          text={text}
          fault={formFault(sheet, text)}
          onText={(typed) => onAnswer({ text: typed })}
        />
      ) : (
        <div className="item-choices" role="radiogroup" aria-labelledby={id}>
          {sheet.order.map((index) => (
            <label key={index}>
              <input
                type="radio"
                name={id}
                checked={choice === String(index)}
                onChange={() => onAnswer({ choice: String(index) })}
              />
              <span>
                <ProseView prose={itemAt(sheet.choices, index)} />
              </span>
            </label>
          ))}
        </div>
      )}
    </>
  );
}

export const lessonControls: KindControls<LessonSettings, LessonKey, LessonSheet> = {
  start: { settings: { pool: [] }, key: { lesson: itemAt(BUILT_IN, 0).id, solutions: [] } },
  points: 1,
  SetUp,
  Answer,
};
