import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type Fields, quote } from '../../config/fields';
import { parseLink } from '../../config/link';
import { parseCount } from '../../config/numbers';
import type { Lesson } from '../../course/lesson/types';
import { currentLink } from '../../features/page/router';
import { itemAt } from '../../math/lists';
import { orProblem, Refusal } from '../../math/refusal';
import { IconButton } from '../../ui/IconButton';
import { BUILT_IN, type LessonFile, lessonIn, OWN_PREFIX, useOwnFiles } from './library';
import { follow, framed, type Place } from './links';
import { StepView } from './StepView';
import './panel.css';

interface LessonPanelProps {
  readonly frame: Fields;
  /** The link names a lesson but no page, so the step's own page is to be opened. */
  readonly isIndex: boolean;
}

function open(id: string, step: string, files: readonly LessonFile[]): Place & { readonly lesson: Lesson } {
  const file = files.find((each) => each.id === id);
  if (file === undefined) {
    const remedy = id.startsWith(OWN_PREFIX)
      ? 'It is a teacher’s own: ask for its file, and load that on the Lessons page.'
      : 'Choose one on the Lessons page.';
    throw new Refusal('lesson', `There is no lesson ${quote(id)} here. ${remedy}`);
  }
  const lesson = lessonIn(file);
  if ('message' in lesson) throw new Refusal('lesson', `This lesson’s file is damaged. ${lesson.message}`);
  return { id, lesson, step: parseCount('step', step, 1, lesson.steps.length) };
}

function close(): void {
  const { page, fields } = parseLink(currentLink());
  follow({ page, fields: { ...fields, lesson: '', step: '' } });
}

export default function LessonPanel({ frame, isIndex }: LessonPanelProps): ReactElement {
  const { lesson: id = '', step = '1' } = frame;
  const own = useOwnFiles();
  const opened = useMemo(() => orProblem(() => open(id, step, [...BUILT_IN, ...own])), [id, step, own]);
  const [isFolded, setFolded] = useState(false);

  useEffect(() => {
    if (!isIndex || 'message' in opened) return;
    follow(framed(itemAt(opened.lesson.steps, opened.step - 1).link, opened), 'replace');
  }, [isIndex, opened]);

  const number = BUILT_IN.findIndex((file) => file.id === id) + 1;
  const title = 'message' in opened ? 'Lesson' : `${number > 0 ? `${number}. ` : ''}${opened.lesson.title}`;
  return (
    <aside className="lesson" aria-label="Lesson" data-folded={isFolded}>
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
        <StepView {...opened} />
      )}
    </aside>
  );
}
