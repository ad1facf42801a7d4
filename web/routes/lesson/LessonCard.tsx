import type { ReactElement } from 'react';
import { quantity } from '../../config/numberText';
import { Icon } from '../../ui/Icon';
import { type LessonFile, lessonIn, removeOwnLesson } from './library';
import { lessonHref } from './links';
import { forgetProgress, scoreOf, useProgress } from './progress';

interface LessonCardProps {
  readonly file: LessonFile;
  /** Absent for a teacher's own lesson, which can be removed. */
  readonly number?: number;
}

function CardButton({
  action,
  of,
  onPress,
}: {
  action: string;
  of: string;
  onPress: () => void;
}): ReactElement {
  return (
    <button type="button" className="link-button" aria-label={`${action}: ${of}`} onClick={onPress}>
      {action}
    </button>
  );
}

export function LessonCard({ file, number }: LessonCardProps): ReactElement {
  const lesson = lessonIn(file);
  const progress = useProgress(file.id);
  const name = 'message' in lesson ? file.id : lesson.title;
  const remove = number === undefined && (
    <CardButton action="Remove" of={name} onPress={() => removeOwnLesson(file.id)} />
  );
  if ('message' in lesson) {
    return (
      <li className="lesson-card">
        <h3>{name}</h3>
        <p>This lesson’s file is damaged. Load it again. {lesson.message}</p>
        <p className="lesson-standing">{remove}</p>
      </li>
    );
  }

  const { steps, minutes, summary } = lesson;
  const { right, of } = scoreOf(lesson, progress);
  const isDone = progress?.reachedEnd === true && right === of;
  const step = isDone ? 1 : Math.min(progress?.step ?? 1, steps.length);
  const length = [minutes && quantity(minutes, 'minute'), quantity(steps.length, 'step')].filter(Boolean);
  const standing = `${isDone ? 'Done' : `At step ${step} of ${steps.length}`} · ${right} of ${of} answered`;
  return (
    <li className="lesson-card" data-done={isDone}>
      <h3>
        <a href={lessonHref(file.id, step)}>
          {number !== undefined && `${number}. `}
          {name}
        </a>
      </h3>
      <p>{summary}</p>
      <p className="lesson-standing">
        <span>
          {isDone && <Icon name="tick" />}
          {progress ? standing : length.join(' · ')}
        </span>
        {progress && <CardButton action="Start again" of={name} onPress={() => forgetProgress(file.id)} />}
        {remove}
      </p>
    </li>
  );
}
