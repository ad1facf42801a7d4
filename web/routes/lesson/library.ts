import * as z from 'zod/mini';
import { parseLesson } from '../../course/lesson/parse';
import type { Lesson } from '../../course/lesson/types';
import { orProblem, type Problem, Refusal } from '../../math/refusal';
import { json, Stored, useStored } from '../../ui/storage';
import { forgetProgress } from './progress';

const MOST_OWN_LESSONS = 20;
export const OWN_PREFIX = 'own-';

const fileSchema = z.object({ id: z.string(), text: z.string() });
export type LessonFile = z.infer<typeof fileSchema>;

const texts = import.meta.glob<string>('../../lessons/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their files. `04-montgomery.md` has the id `montgomery`, so that renumbering breaks no link. */
export const BUILT_IN: readonly LessonFile[] = Object.entries(texts).map(([path, text]) => ({
  id: path.replace(/^.*\/\d+-|\.md$/g, ''),
  text,
}));

const own = new Stored('fieldscope.lessons.v1', json(z.array(fileSchema)), []);
const parsed = new WeakMap<LessonFile, Lesson | Problem>();

export function lessonIn(file: LessonFile): Lesson | Problem {
  const lesson = parsed.get(file) ?? orProblem(() => parseLesson(file.text));
  parsed.set(file, lesson);
  return lesson;
}

export function useOwnFiles(): readonly LessonFile[] {
  return useStored(own);
}

/** The id follows from the title, so a link works for everyone who has loaded the same file. */
export function addOwnLesson(text: string): { readonly lesson: Lesson; readonly isKept: boolean } {
  const lesson = parseLesson(text);
  const words = lesson.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['lesson'];
  const file = { id: OWN_PREFIX + words.join('-'), text };
  const others = own.get().filter(({ id }) => id !== file.id);
  if (others.length >= MOST_OWN_LESSONS) {
    throw new Refusal(
      'file',
      `This browser keeps ${MOST_OWN_LESSONS} lessons of your own. Remove one first.`,
    );
  }
  parsed.set(file, lesson);
  return { lesson, isKept: own.set([...others, file]) };
}

export function removeOwnLesson(id: string): void {
  own.set(own.get().filter((file) => file.id !== id));
  forgetProgress(id);
}
