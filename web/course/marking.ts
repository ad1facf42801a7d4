import type { Link } from '../config/link';
import { itemAt } from '../math/lists';
import { messageOf } from '../math/refusal';
import { matches } from './figures/answer';
import { type Figure, relates } from './figures/figure';
import type { Claim, Expression } from './figures/syntax';
import type { Lesson, Located, Prose, Question } from './lesson/types';

export type Evaluate = (expression: Expression) => Promise<Figure>;

/** Rejects with the reason, if the link's page would refuse it. */
export type CheckLink = (link: Link) => Promise<void>;

export interface Mark {
  readonly isRight: boolean;
  readonly reply: Prose;
}

async function holds(claim: Claim | boolean, evaluate: Evaluate): Promise<boolean> {
  if (typeof claim === 'boolean') return claim;
  return relates(await evaluate(claim.left), claim.relation, await evaluate(claim.right));
}

/** What to type, or the index of the choice to pick. */
export async function solve(
  { answer, choices }: Pick<Question, 'answer' | 'choices'>,
  evaluate: Evaluate,
): Promise<string> {
  if (answer !== undefined) return (await evaluate(answer)).text;
  const truths = await Promise.all(choices.map(({ claim }) => holds(claim, evaluate)));
  const count = truths.filter(Boolean).length;
  if (count !== 1) throw new Error(`Exactly one choice must be right, but ${count} are.`);
  return String(truths.indexOf(true));
}

/** `given` is what was typed, or the index of the choice that was picked. */
export async function mark(question: Question, given: string, evaluate: Evaluate): Promise<Mark> {
  const { answer, choices, slips, hint, why } = question;
  if (answer === undefined) {
    const choice = itemAt(choices, Number(given));
    const isRight = await holds(choice.claim, evaluate);
    return { isRight, reply: isRight ? why : (choice.reply ?? hint) };
  }
  if (matches(given, await evaluate(answer))) return { isRight: true, reply: why };
  for (const { value, reply } of slips)
    if (matches(given, await evaluate(value))) return { isRight: false, reply };
  return { isRight: false, reply: hint };
}

export function questionsOf({ steps }: Lesson): Question[] {
  return steps.flatMap(({ questions }) => questions);
}

/** The first release saved only the wording. Such a mark stays on every question that it was shown on. */
export function isSolved({ key, wording }: Question, solved: readonly string[] = []): boolean {
  return solved.includes(key) || solved.includes(wording);
}

async function assertClaim({ left, relation, right }: Claim, evaluate: Evaluate): Promise<void> {
  const [a, b] = [await evaluate(left), await evaluate(right)];
  if (!relates(a, relation, b)) throw new Error(`It is not true that ${a.text} ${relation} ${b.text}.`);
}

/** Tries every link, figure, claim and answer, one at a time, and gives a sentence for each line at fault. */
export async function findFaults(
  lesson: Lesson,
  evaluate: Evaluate,
  checkLink?: CheckLink,
  signal?: AbortSignal,
): Promise<string[]> {
  const { links, figures, claims } = lesson.uses;
  const checks: Located<() => Promise<unknown>>[] = [
    ...(checkLink ? links.map(({ line, item }) => ({ line, item: () => checkLink(item) })) : []),
    ...figures.map(({ line, item }) => ({ line, item: () => evaluate(item) })),
    ...claims.map(({ line, item }) => ({ line, item: () => assertClaim(item, evaluate) })),
    ...questionsOf(lesson).map((question) => ({
      line: question.line,
      item: () => solve(question, evaluate),
    })),
  ];
  const faults = new Set<string>();
  for (const { line, item: check } of checks.sort((a, b) => a.line - b.line)) {
    if (signal?.aborted) break;
    await check().catch((error: unknown) => faults.add(`Line ${line}: ${messageOf(error)}`));
  }
  return [...faults];
}
