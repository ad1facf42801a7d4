import { strToU8 } from 'fflate';
import { listAll } from '../../../config/fields';
import { quantity } from '../../../config/numberText';
import { Refusal } from '../../../math/refusal';
import { type Assignment, idOf, type KeyedItem, kindOf, titleOf } from '../files';
import { labelOf } from '../gradebook';
import { seedOf } from '../identity';
import type { Services } from '../kind';
import { moodleXml } from './moodle';
import { qtiPackage } from './qti';
import type { Quiz, QuizQuestion } from './question';

export type QuizFormat = 'moodle' | 'qti';

/** Draws can repeat, so this many are made for each variant that is wanted. */
const DRAWS_EACH = 4;

/** They are drawn from the lecturer's secret, so none is any student's. */
async function variantsOf(
  item: KeyedItem,
  secret: string,
  count: number,
  services: Services,
): Promise<QuizQuestion[]> {
  const distinct = new Map<string, QuizQuestion>();
  const start = seedOf(secret, item.id);
  // Seeds in a row take each entry of a short list in turn.
  for (let draw = 0; draw < DRAWS_EACH * count && distinct.size < count; draw++) {
    const instance = { settings: item.settings, key: item.key, seed: start + draw };
    const question = await kindOf(item).quiz?.(instance, services);
    if (question) distinct.set(JSON.stringify(question), question);
  }
  return [...distinct.values()];
}

export async function quizOf(assignment: Assignment, count: number, services: Services): Promise<Quiz> {
  const pools = [];
  for (const [index, item] of assignment.items.entries()) {
    const variants = await variantsOf(item, assignment.secret, count, services);
    pools.push({ label: labelOf(index), title: kindOf(item).title, points: item.points, variants });
  }
  return { id: idOf(assignment), title: titleOf(assignment), pools };
}

/** `extent` says what the file holds, and what it could not. */
export async function exportQuiz(
  assignment: Assignment,
  format: QuizFormat,
  count: number,
  services: Services,
): Promise<{ readonly bytes: Uint8Array; readonly extent: string }> {
  const whole = await quizOf(assignment, count, services);
  const quiz = { ...whole, pools: whole.pools.filter(({ variants }) => variants.length > 0) };
  if (quiz.pools.length === 0)
    throw new Refusal('items', 'A course platform can mark none of these questions.');
  const held = quiz.pools.map(({ label, variants }) => `${quantity(variants.length, 'variant')} of ${label}`);
  const left = whole.pools.filter((pool) => !quiz.pools.includes(pool)).map(({ label }) => label);
  return {
    bytes: format === 'moodle' ? strToU8(moodleXml(quiz)) : qtiPackage(quiz),
    extent: listAll(held) + (left.length > 0 ? `. A platform cannot mark ${listAll(left)}` : ''),
  };
}
