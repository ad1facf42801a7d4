// An assignment of every kind, and right answers to it that are found as a student would, without its marking.
import { readFileSync } from 'node:fs';
import { editOf } from '../../web/compiler/schedule/edits';
import { placementOf } from '../../web/compiler/schedule/why';
import { editFields } from '../../web/config/edits';
import {
  answerKey,
  documentText,
  handoutOf,
  kindOf,
  readDocument,
  seedFor,
} from '../../web/course/assignment/files';
import { wordsOf } from '../../web/course/assignment/passage';
import { jobOf } from '../../web/course/worksheet/scheduleSheets';
import { readTrace } from '../../web/sim/power/reader';

export const PINNED = 'tests/support/assignment-format-1';

/** Two lesson questions, a trace of r2im modulo 251, a schedule and a hidden scalar, for 1, 1, 4, 4 and 2 points. */
export const sample = readDocument(readFileSync(`${PINNED}/marking-copy.json`, 'utf8')).content;

const SOLVERS = {
  lesson: ({ choices }) =>
    choices.length === 0
      ? { text: String((20 * 21) % 23) }
      : { choice: String(choices.findIndex((label) => wordsOf(label) === 'It stays the same')) },

  /** Blakley's method by hand, from the top bit of y. */
  trace({ givens, rows, columns }) {
    const { x, y, p, n } = Object.fromEntries(
      givens.map((given) => given.split(' = ')).map(([name, value]) => [name, Number(value)]),
    );
    const answer = {};
    let z = 0;
    for (const { cycle, cells } of rows) {
      const bit = (y >> (n - cycle)) & 1;
      const next = (2 * z + bit * x) % p;
      const values = { z, d: bit, v: bit * x, '2z mod p': (2 * z) % p, sum: next };
      cells.forEach(
        (printed, at) => printed === '' && (answer[`${cycle}.${at}`] = String(values[columns[at]])),
      );
      z = next;
    }
    return answer;
  },

  schedule({ source, block }) {
    const { ops } = jobOf(source.page, source.fields).program.blocks.find(({ name }) => name === block);
    return editFields({ schedule: editOf(placementOf(ops)) });
  },

  /** The reference reader gets only the trace and the program. */
  key: ({ trace, program, bits }) => ({
    key: `1${readTrace(trace, program)
      .bits.slice(1 - bits)
      .join('')}`,
  }),
};

export const sheetFor = (assignment, item, id, services) =>
  kindOf(item).variant(item.settings, seedFor(handoutOf(assignment).id, item, id), services);

export async function rightAnswers(assignment, id, services) {
  const answers = {};
  for (const item of assignment.items)
    answers[answerKey(item)] = SOLVERS[item.kind](await sheetFor(assignment, item, id, services));
  return answers;
}

export function submissionText(assignment, id, name, answers, saved = '2026-03-01T10:00:00.000Z') {
  const content = { student: { id, name }, saved, answers, handout: handoutOf(assignment) };
  return documentText({ type: 'submission', content });
}
