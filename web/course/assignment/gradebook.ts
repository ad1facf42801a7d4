// Marks a class, for the page and the command line alike. Of a file it takes only the student and the answers.
import { greatest, groups, mean, sum } from 'd3-array';
import { quote } from '../../config/fields';
import type { Table } from '../../export/csv';
import { itemAt } from '../../math/lists';
import { messageOf } from '../../math/refusal';
import {
  answerKey,
  type Assignment,
  hasOtherVersion,
  idOf,
  type KeyedItem,
  kindOf,
  seedFor,
  type Submission,
} from './files';
import { idKey, nameKey, type Student } from './identity';
import type { Received } from './inbox';
import { isBlank, type Mark, type Services } from './kind';

export interface Score extends Mark {
  readonly points: number;
  readonly isBlank: boolean;
}

export interface Row extends Student {
  readonly file: string;
  readonly saved: string;
  /** One for each question. */
  readonly scores: readonly Score[];
  readonly total: number;
  /** What the lecturer should look at. */
  readonly notes: readonly string[];
}

/** A file that has no row. */
export interface Skipped {
  readonly file: string;
  readonly reason: string;
  /** Its student has a row from another file. */
  readonly isDuplicate?: boolean;
}

export interface QuestionResult {
  readonly label: string;
  readonly title: string;
  readonly points: number;
  /** The class's mean share of the points. */
  readonly share: number;
  /** How many students lost any of them, and how many of those gave no answer. */
  readonly missed: number;
  readonly blank: number;
}

export interface Gradebook {
  readonly outOf: number;
  readonly questions: readonly QuestionResult[];
  readonly rows: readonly Row[];
  readonly skipped: readonly Skipped[];
}

export const labelOf = (index: number): string => `Q${index + 1}`;
const rounded = (points: number): number => Math.round(100 * points) / 100;
export const totalOf = (parts: readonly { readonly points: number }[]): number =>
  rounded(sum(parts, ({ points }) => points));

async function scoreOf(
  item: KeyedItem,
  id: string,
  { student, answers }: Submission,
  services: Services,
): Promise<Score> {
  const answer = answers[answerKey(item)] ?? {};
  if (hasOtherVersion(answers, item)) {
    const warning = 'The answer is to another version of the question, so it is not marked.';
    return { share: 0, points: 0, isBlank: false, detail: warning, warning };
  }
  if (isBlank(answer)) return { share: 0, points: 0, isBlank: true, detail: 'No answer.' };
  const instance = { settings: item.settings, key: item.key, seed: seedFor(id, item, student.id) };
  const mark = await kindOf(item).mark(instance, answer, services);
  return { ...mark, points: rounded(mark.share * item.points), isBlank: false };
}

export async function markSubmission(
  assignment: Assignment,
  submission: Submission,
  services: Services,
): Promise<Score[]> {
  const scores: Score[] = [];
  for (const [index, item] of assignment.items.entries()) {
    const score = await scoreOf(item, idOf(assignment), submission, services).catch((cause: unknown) => {
      throw new Error(`${labelOf(index)} cannot be marked. ${messageOf(cause)}`, { cause });
    });
    scores.push(score);
  }
  return scores;
}

type Handed = Extract<Received, { type: 'submission' }>;

function objectionTo(file: Received, id: string): string | undefined {
  if (file.type === 'unread') return file.fault;
  if (file.type === 'handout') return 'It is a handout, which holds no answers. Ask for the submission.';
  if (file.type === 'assignment') return 'It is a marking copy, and not a submission.';
  const { handout } = file.content;
  return handout.id === id ? undefined : `It answers another assignment, ${quote(handout.title)}.`;
}

const collator = new Intl.Collator('en', { numeric: true });

/** One file for each student: the one that was saved last. One ID under two names is two students, who both count. */
function sortOut(received: readonly Received[], id: string): { counted: Handed[]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const handed: Handed[] = [];
  for (const file of received.toSorted((a, b) => collator.compare(a.name, b.name))) {
    // The marking copy may well lie in the same folder.
    if (file.type === 'assignment' && idOf(file.content) === id) continue;
    const reason = objectionTo(file, id);
    if (reason !== undefined) skipped.push({ file: file.name, reason });
    else if (file.type === 'submission') handed.push(file);
  }
  const students = groups(
    handed,
    ({ content: { student } }) => `${idKey(student.id)} ${nameKey(student.name)}`,
  );
  const counted = students.map(([, files]) => {
    const latest = greatest(files, ({ content }) => Date.parse(content.saved)) ?? itemAt(files, 0);
    for (const { name, content } of files.filter((file) => file !== latest)) {
      const isSame = JSON.stringify(content.answers) === JSON.stringify(latest.content.answers);
      const other = isSame
        ? 'which has the same answers'
        : content.saved === latest.content.saved
          ? 'which has other answers of the same time'
          : 'which was saved later';
      skipped.push({
        file: name,
        reason: `It is a duplicate: ${content.student.id} is marked from ${latest.name}, ${other}.`,
        isDuplicate: true,
      });
    }
    return latest;
  });
  return {
    counted: counted.sort((a, b) =>
      collator.compare(idKey(a.content.student.id), idKey(b.content.student.id)),
    ),
    skipped,
  };
}

export async function markClass(
  assignment: Assignment,
  received: readonly Received[],
  services: Services,
  onProgress?: (fraction: number) => void,
): Promise<Gradebook> {
  const { counted, skipped } = sortOut(received, idOf(assignment));
  const byId = new Map(groups(counted, ({ content }) => idKey(content.student.id)));
  const rows: Row[] = [];
  for (const { name: file, content } of counted) {
    onProgress?.(rows.length / counted.length);
    const { student, saved } = content;
    const scores = await markSubmission(assignment, content, services);
    const namesakes = (byId.get(idKey(student.id)) ?? []).filter((other) => other.content !== content);
    const notes = [
      ...namesakes.map((other) => `${other.content.student.name} gave this ID too, in ${other.name}.`),
      ...scores.flatMap(({ warning }, index) =>
        warning === undefined ? [] : `${labelOf(index)}: ${warning}`,
      ),
    ];
    rows.push({ ...student, file, saved, scores, total: totalOf(scores), notes });
  }
  const questions = assignment.items.map((item, index): QuestionResult => {
    const scores = rows.map((row) => itemAt(row.scores, index));
    return {
      label: labelOf(index),
      title: `${kindOf(item).title}: ${kindOf(item).subject(item.settings)}`,
      points: item.points,
      share: mean(scores, ({ share }) => share) ?? 0,
      missed: scores.filter(({ share }) => share < 1).length,
      blank: scores.filter((score) => score.isBlank).length,
    };
  });
  return { outOf: totalOf(assignment.items), questions, rows, skipped };
}

export function gradebookTable({ outOf, questions, rows }: Gradebook): Table {
  return [
    ['id', 'name', 'total', 'out_of', ...questions.map(({ label }) => label), 'saved', 'file', 'notes'],
    ...rows.map(({ id, name, total, scores, saved, file, notes }) => [
      ...[id, name, total, outOf],
      ...scores.map(({ points }) => points),
      ...[saved, file, notes.join(' ')],
    ]),
  ];
}
