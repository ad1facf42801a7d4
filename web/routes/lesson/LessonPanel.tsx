import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { type Fields, quote } from '../../config/fields';
import { parseLink } from '../../config/link';
import { parseCount } from '../../config/numbers';
import { OWN_PREFIX } from '../../course/lesson/ids';
import type { Lesson, Piece } from '../../course/lesson/types';
import { currentLink } from '../../features/page/router';
import { itemAt } from '../../math/lists';
import { orProblem, Refusal } from '../../math/refusal';
import { IconButton } from '../../ui/IconButton';
import type { Direction } from '../../ui/shortcuts';
import {
  BUILT_IN,
  findFile,
  isAnswerSeen,
  type LessonFile,
  lessonIn,
  noteStep,
  scoreOf,
  useOwnFiles,
  useProgress,
} from '../../features/lesson/library';
import {
  follow,
  type LessonStep,
  PageLink,
  ProseView,
  StepContext,
  withLesson,
} from '../../features/lesson/ProseView';
import { QuestionCard } from './QuestionCard';
import { useSlides } from './useSlides';
import './panel.css';
import './presented.css';

interface OpenStep extends LessonStep {
  readonly lesson: Lesson;
}

function Ending({ id, lesson }: Omit<OpenStep, 'step'>): ReactElement {
  const progress = useProgress(id);
  const { right, of } = scoreOf(lesson, progress);
  const open = lesson.steps.findIndex(({ questions }) =>
    questions.some((question) => !isAnswerSeen(question, progress)),
  );
  return (
    <p className="lesson-ending">
      That is the end of the lesson. {of > 0 && `You have answered ${right} of ${of} questions. `}
      {open >= 0 && (
        <PageLink link={withLesson(itemAt(lesson.steps, open).link, { id, step: open + 1 })}>
          Go to the first that is left.
        </PageLink>
      )}
    </p>
  );
}

function openStep({ id, step, lesson }: OpenStep): void {
  follow(withLesson(itemAt(lesson.steps, step - 1).link, { id, step }));
}

/** The step before or after, which may be in the next lesson of the course. */
function stepBeside({ id, step, lesson }: OpenStep, direction: Direction): OpenStep | undefined {
  const by = direction === 'next' ? 1 : -1;
  if (lesson.steps[step + by - 1]) return { id, lesson, step: step + by };
  const position = BUILT_IN.findIndex((file) => file.id === id);
  const file = position < 0 ? undefined : BUILT_IN[position + by];
  const other = file && lessonIn(file);
  if (file === undefined || other === undefined || 'message' in other) return undefined;
  return { id: file.id, lesson: other, step: direction === 'next' ? 1 : other.steps.length };
}

function isTask(piece: Piece): boolean {
  return typeof piece === 'object' && piece.kind === 'element' && piece.tag === 'blockquote';
}

interface StepViewProps extends OpenStep {
  readonly isPresenting: boolean;
  readonly onUnfold: () => void;
}

function StepView({ id, step, lesson, isPresenting, onUnfold }: StepViewProps): ReactElement {
  const { title, link, prose, questions } = itemAt(lesson.steps, step - 1);
  const lessonStep = useMemo(() => ({ id, step }), [id, step]);
  const isLast = step === lesson.steps.length;
  const position = BUILT_IN.findIndex((file) => file.id === id);
  const nextLesson = position < 0 ? undefined : BUILT_IN[position + 1];
  const progress = useProgress(id);
  const heading = useRef<HTMLHeadingElement>(null);
  const selector = useRef<HTMLSelectElement>(null);
  const proseBox = useRef<HTMLDivElement>(null);

  useEffect(() => noteStep(id, step, isLast), [id, step, isLast]);
  useEffect(() => {
    // A screen reader then reads the new step. The selector reads it itself, and its arrows need the focus.
    if (document.activeElement !== selector.current) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [lessonStep]);

  const stageOf = useSlides({
    step: lessonStep,
    isPresenting,
    isOneBlock: link.fields.block !== undefined,
    seen: questions.map((question) => isAnswerSeen(question, progress)),
    prose: proseBox,
    unfold: onUnfold,
    turn(direction) {
      const beside = stepBeside({ id, step, lesson }, direction);
      if (beside) openStep(beside);
      return beside !== undefined;
    },
  });

  function go(to: number): void {
    openStep({ id, lesson, step: to });
  }

  function goOn(): void {
    if (!isLast) go(step + 1);
    else follow({ page: 'lesson', fields: { lesson: nextLesson?.id ?? '', step: '' } });
  }

  const onward = nextLesson === undefined ? 'All lessons' : 'Next lesson';
  return (
    <StepContext value={lessonStep}>
      <div key={`${id} ${step}`} className="lesson-text">
        <h3 ref={heading} tabIndex={-1}>
          {title}
        </h3>
        {/* Presented, the text scrolls in a box of its own, and the task and the question stay in sight. */}
        <div ref={proseBox} className="lesson-prose" tabIndex={isPresenting ? 0 : undefined}>
          <ProseView prose={isPresenting ? prose.filter((piece) => !isTask(piece)) : prose} />
        </div>
        <div className="lesson-work">
          {isPresenting && <ProseView prose={prose.filter(isTask)} />}
          {questions.map((question, index) => (
            <QuestionCard key={question.line} question={question} stage={stageOf(index)} />
          ))}
          {isLast && <Ending id={id} lesson={lesson} />}
        </div>
        <PageLink className="lesson-reset" link={withLesson(link, lessonStep)}>
          Put the page back as this step began
        </PageLink>
      </div>
      <div className="lesson-foot">
        <button type="button" className="button" disabled={step === 1} onClick={() => go(step - 1)}>
          Back
        </button>
        <select
          ref={selector}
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
    </StepContext>
  );
}

interface LessonPanelProps {
  readonly frame: Fields;
  /** The link names a lesson but no page, so the step's own page is to be opened. */
  readonly isIndex: boolean;
  readonly isPresenting: boolean;
}

function open(id: string, step: string, own: readonly LessonFile[]): OpenStep {
  const file = findFile(id, own);
  if (file === undefined) {
    const remedy = id.startsWith(OWN_PREFIX)
      ? 'It is a teacher’s own: ask for its file, and load that on the Lessons page.'
      : 'Choose one on the Lessons page.';
    throw new Refusal('lesson', `There is no lesson ${quote(id)} here. ${remedy}`);
  }
  const lesson = lessonIn(file);
  if ('message' in lesson) throw new Refusal('lesson', `This lesson’s file is damaged. ${lesson.message}`);
  return { id: file.id, lesson, step: parseCount('step', step, 1, lesson.steps.length) };
}

function close(): void {
  const { page, fields } = parseLink(currentLink());
  follow({ page, fields: { ...fields, lesson: '', step: '' } });
}

export default function LessonPanel({ frame, isIndex, isPresenting }: LessonPanelProps): ReactElement {
  const { lesson: id = '', step = '1' } = frame;
  const own = useOwnFiles();
  const opened = useMemo(() => orProblem(() => open(id, step, own)), [id, step, own]);
  const [isFolded, setFolded] = useState(false);

  useEffect(() => {
    if (!isIndex || 'message' in opened) return;
    follow(withLesson(itemAt(opened.lesson.steps, opened.step - 1).link, opened), 'replace');
  }, [isIndex, opened]);

  const number = BUILT_IN.findIndex((file) => file.id === id) + 1;
  const title = 'message' in opened ? 'Lesson' : `${number > 0 ? `${number}. ` : ''}${opened.lesson.title}`;
  return (
    <aside className="lesson" aria-label="Lesson" data-folded={isFolded} data-presented={isPresenting}>
      <div className="lesson-head">
        <h2>{title}</h2>
        <button type="button" className="button lesson-fold" onClick={() => setFolded(!isFolded)}>
          <span className="lesson-wide">{isFolded ? 'Lesson' : 'Settings'}</span>
          <span className="lesson-narrow">{isFolded ? 'Show' : 'Hide'}</span>
        </button>
        <IconButton className="quiet" icon="cross" label="Close the lesson" onPress={close} />
      </div>
      {'message' in opened ? (
        <div className="lesson-text">
          <p role="alert">{opened.message}</p>
          {!isIndex && <a href="#/lesson">All lessons</a>}
        </div>
      ) : (
        <StepView {...opened} isPresenting={isPresenting} onUnfold={() => setFolded(false)} />
      )}
    </aside>
  );
}
