// The lesson files that this browser has, and the student's progress in each.
import { LRUCache } from 'lru-cache';
import * as z from 'zod/mini';
import { only } from '../../config/fields';
import { findOwn, placeOf, renamings, type Titled } from '../../course/lesson/ids';
import { parseLesson } from '../../course/lesson/parse';
import type { Lesson, Question } from '../../course/lesson/types';
import { isSolved, questionsOf } from '../../course/marking';
import { orProblem, type Problem, Refusal } from '../../math/refusal';
import { json, Stored, useStored } from '../../ui/storage';

const progressSchema = z.object({
  id: z.string(),
  /** The step that was last open, from 1. */
  step: z.int().check(z.positive()),
  reachedEnd: z.boolean(),
  /** The keys of the questions that were answered rightly. */
  solved: z.array(z.string()),
  /** The keys of those whose answer was shown first, which can no longer earn a mark. */
  shown: z.optional(z.array(z.string())),
});
export type Progress = z.infer<typeof progressSchema>;

// The version is in the key, so that an older copy of the app never overwrites a newer one's record.
const storedProgress = new Stored('fieldscope.progress.v1', json(z.array(progressSchema)), []);

export function useProgress(id: string): Progress | undefined {
  return useStored(storedProgress).find((each) => each.id === id);
}

function updateProgress(id: string, change: (before: Progress) => Partial<Progress>): void {
  const all = storedProgress.get();
  const before = all.find((each) => each.id === id) ?? { id, step: 1, reachedEnd: false, solved: [] };
  storedProgress.set([...all.filter((each) => each.id !== id), { ...before, ...change(before) }]);
}

export function noteStep(id: string, step: number, isLast: boolean): void {
  updateProgress(id, ({ reachedEnd }) => ({ step, reachedEnd: reachedEnd || isLast }));
}

/** Tells whether the answer counts. One that was shown first does not. */
export function noteSolved(id: string, key: string): boolean {
  if (
    storedProgress
      .get()
      .find((each) => each.id === id)
      ?.shown?.includes(key)
  )
    return false;
  updateProgress(id, ({ solved }) => ({ solved: [...new Set([...solved, key])] }));
  return true;
}

export function noteShown(id: string, question: Question): void {
  updateProgress(id, (before) =>
    isAnswerSeen(question, before) ? {} : { shown: [...(before.shown ?? []), question.key] },
  );
}

export function isAnswerSeen(question: Question, progress?: Progress): boolean {
  return isSolved(question, progress?.solved) || (progress?.shown?.includes(question.key) ?? false);
}

// Kept for the tab, so that going to another step loses nothing that was typed.
const storedAnswers = new Stored(
  'fieldscope.answers.v1',
  json(z.record(z.string(), z.string())),
  {},
  'sessionStorage',
);

export function useTypedAnswer(id: string, { line, wording }: Question): [string, (text: string) => void] {
  const name = `${id} ${line} ${wording}`;
  return [
    useStored(storedAnswers)[name] ?? '',
    (text) => storedAnswers.set({ ...storedAnswers.get(), [name]: text }),
  ];
}

export function forgetProgress(id: string): void {
  storedAnswers.set(only(storedAnswers.get(), (name) => !name.startsWith(`${id} `)));
  storedProgress.set(storedProgress.get().filter((each) => each.id !== id));
}

export function scoreOf(
  lesson: Lesson,
  progress?: Progress,
): { readonly right: number; readonly of: number } {
  const questions = questionsOf(lesson);
  return {
    right: questions.filter((question) => isSolved(question, progress?.solved)).length,
    of: questions.length,
  };
}

const MOST_OWN_LESSONS = 20;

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

const storedFiles = new Stored('fieldscope.lessons.v1', json(z.array(fileSchema)), []);
// Parsing checks every formula with KaTeX, which is too slow for each render.
const parsed = new LRUCache<string, Lesson | Problem>({
  max: BUILT_IN.length + MOST_OWN_LESSONS,
  memoMethod: (text) => orProblem(() => parseLesson(text)),
});

export function lessonIn({ text }: LessonFile): Lesson | Problem {
  return parsed.memo(text);
}

export function useOwnFiles(): readonly LessonFile[] {
  return useStored(storedFiles);
}

function titled(files: readonly LessonFile[]): (LessonFile & Titled)[] {
  return files.map((file) => {
    const lesson = lessonIn(file);
    return { ...file, title: 'message' in lesson ? undefined : lesson.title };
  });
}

export function findFile(id: string, own: readonly LessonFile[]): LessonFile | undefined {
  return [...BUILT_IN, ...own].find((file) => file.id === id) ?? findOwn(titled(own), id);
}

/** Moves files from the first release's ids, with their progress. */
function migrateIds(): void {
  const newIds = renamings(titled(storedFiles.get()));
  if (newIds.size === 0) return;
  const renamed = <Item extends { id: string }>(item: Item): Item => ({
    ...item,
    id: newIds.get(item.id) ?? item.id,
  });
  storedFiles.set(storedFiles.get().map(renamed));
  storedProgress.set(storedProgress.get().map(renamed));
}

interface Added {
  readonly lesson: Lesson;
  readonly isKept: boolean;
  readonly isReplacement: boolean;
  /** The title of another lesson that has the id which this one's title gives. */
  readonly rival?: string;
}

export function addOwnLesson(text: string): Added {
  const lesson = parseLesson(text);
  migrateIds();
  const { id: ownId, rival } = placeOf(titled(storedFiles.get()), lesson.title);
  const file = { id: ownId, text };
  const others = storedFiles.get().filter(({ id }) => id !== file.id);
  if (others.length >= MOST_OWN_LESSONS) {
    throw new Refusal(
      'file',
      `This browser keeps ${MOST_OWN_LESSONS} lessons of your own. Remove one first.`,
    );
  }
  const isReplacement = others.length < storedFiles.get().length;
  return { lesson, rival, isReplacement, isKept: storedFiles.set([...others, file]) };
}

export function removeOwnLesson(id: string): void {
  storedFiles.set(storedFiles.get().filter((file) => file.id !== id));
  forgetProgress(id);
}
