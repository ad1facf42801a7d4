import * as z from 'zod/mini';
import type { Lesson } from '../../course/lesson/types';
import { questionsOf } from '../../course/marking';
import { json, Stored, useStored } from '../../ui/storage';

const progressSchema = z.object({
  id: z.string(),
  /** The step that was last open, from 1. */
  step: z.int().check(z.positive()),
  reachedEnd: z.boolean(),
  /** The keys of the questions that were answered rightly. */
  solved: z.array(z.string()),
});
export type Progress = z.infer<typeof progressSchema>;

// The version is in the key, so that an older copy of the app never overwrites a newer one's record.
const store = new Stored('fieldscope.progress.v1', json(z.array(progressSchema)), []);

export function useProgress(id: string): Progress | undefined {
  return useStored(store).find((each) => each.id === id);
}

function update(id: string, change: (before: Progress) => Partial<Progress>): void {
  const all = store.get();
  const before = all.find((each) => each.id === id) ?? { id, step: 1, reachedEnd: false, solved: [] };
  store.set([...all.filter((each) => each.id !== id), { ...before, ...change(before) }]);
}

export function noteStep(id: string, step: number, isLast: boolean): void {
  update(id, ({ reachedEnd }) => ({ step, reachedEnd: reachedEnd || isLast }));
}

export function noteSolved(id: string, key: string): void {
  update(id, ({ solved }) => ({ solved: [...new Set([...solved, key])] }));
}

export function forgetProgress(id: string): void {
  store.set(store.get().filter((each) => each.id !== id));
}

export function scoreOf(
  lesson: Lesson,
  progress?: Progress,
): { readonly right: number; readonly of: number } {
  const questions = questionsOf(lesson);
  return {
    right: questions.filter(({ key }) => progress?.solved.includes(key)).length,
    of: questions.length,
  };
}
