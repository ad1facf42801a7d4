// What every kind of question provides. `kinds/index.ts` is the table of them.
import type * as z from 'zod/mini';
import type { Fields } from '../../config/fields';
import type { Yosys } from '../../netlist/yosys';
import type { ModelStore } from '../../sim/models';
import type { Evaluate } from '../marking';
import type { QuizQuestion } from './quiz/question';

/** What a kind may use. A worker, the command line and the tests each bring their own. */
export interface Services {
  readonly models: ModelStore;
  readonly evaluate: Evaluate;
  /** In place of that of `models`, whose time limit would end the whole worker. */
  readonly yosys?: Yosys;
}

/** What a student entered, as typed, under names that the kind chooses. One that starts with _ is rough work. */
export type Answer = Fields;

/** One student's instance of a question. */
export interface Instance<Settings, Key> {
  readonly settings: Settings;
  readonly key: Key;
  /** Decides the variant. It follows from the assignment, the question and the student's ID. */
  readonly seed: number;
}

export interface Mark {
  /** The share of the points that is earned, from 0 to 1. */
  readonly share: number;
  /** For the lecturer: what was given, and what was wanted. */
  readonly detail: string;
  /** Set where the answer could not be judged, so that the lecturer looks at it. */
  readonly warning?: string;
}

/**
 * `Settings` go to the students, and `Key` stays with the lecturer. `Sheet` is all that a student's page is given,
 * so it must hold nothing of the solution.
 */
export interface Kind<Settings = unknown, Key = unknown, Sheet = unknown> {
  readonly title: string;
  readonly settings: z.ZodMiniType<Settings>;
  readonly key: z.ZodMiniType<Key>;
  /** A few words that tell the question from others of its kind. It never throws. */
  subject(settings: Settings): string;
  /** Refuses settings that cannot be used. */
  variant(settings: Settings, seed: number, services: Services): Promise<Sheet>;
  /** A bad answer earns 0. Anything thrown stops all marking, since no student is at fault for it. */
  mark(instance: Instance<Settings, Key>, answer: Answer, services: Services): Promise<Mark>;
  /** The variant in a form that a course platform can mark, if it has one. */
  quiz?(instance: Instance<Settings, Key>, services: Services): Promise<QuizQuestion | undefined>;
}

/** Every question starts from such an answer, and it earns nothing. */
export function isBlank(answer: Answer = {}): boolean {
  return Object.entries(answer).every(([name, text]) => name.startsWith('_') || text.trim() === '');
}
