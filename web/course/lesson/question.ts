import { quote } from '../../config/fields';
import type { Claim, Relation } from '../figures/syntax';
import { type Entry, readEntries, soleEntry } from './entries';
import { readPhrase } from './prose';
import { readFigure, refusalAt, type Scope } from './scope';
import type { Choice, Prose, Question, Slip } from './types';

const KEYS = ['ask', 'answer', 'slip', 'choice', 'hint', 'why'];
const USUAL_HINT = 'Look at the page again, and have another try.';

export function readClaim(text: string, line: number, scope: Scope): Claim {
  const [left, relation, right, ...others] = text.split(/\s([<>=])\s/);
  if (left === undefined || right === undefined || others.length > 0) {
    throw refusalAt(line, `${quote(text)} must be two figures with <, > or = between them.`);
  }
  const [first, second] = [readFigure(left, line, scope), readFigure(right, line, scope)];
  return { left: first, relation: relation as Relation, right: second };
}

function readChoice({ text, line }: Entry, scope: Scope): Choice {
  const [label = '', test, reply] = text.split(' | ').map((part) => part.trim());
  if (test === undefined) throw refusalAt(line, 'Write a choice as “words | yes, no or a claim | reply”.');
  return {
    label: readPhrase(label, line, scope),
    claim: test === 'yes' || (test !== 'no' && readClaim(test, line, scope)),
    reply: reply === undefined ? undefined : readPhrase(reply, line, scope),
  };
}

function readSlip({ text, line }: Entry, scope: Scope): Slip {
  const [value = '', reply] = text.split(' | ');
  if (reply === undefined) throw refusalAt(line, 'Write a slip as “figure | reply”.');
  return { value: readFigure(value, line, scope), reply: readPhrase(reply, line, scope) };
}

/** `line` is that of the opening fence. */
export function readQuestion(block: string, line: number, scope: Scope): Question {
  const entries = readEntries(block, line + 1, KEYS);
  const all = (key: string): Entry[] => entries.filter((entry) => entry.key === key);
  const phrase = (key: string): Prose | undefined => {
    const entry = soleEntry(entries, key);
    return entry && readPhrase(entry.text, entry.line, scope);
  };
  const [ask, answer] = [soleEntry(entries, 'ask'), soleEntry(entries, 'answer')];
  if (ask === undefined) throw refusalAt(line, 'A question needs an “ask:” line.');
  if (answer === undefined ? all('choice').length < 2 : all('choice').length > 0) {
    throw refusalAt(line, 'A question needs either one “answer:” line, or two or more “choice:” lines.');
  }
  return {
    key: ask.text,
    line,
    ask: readPhrase(ask.text, ask.line, scope),
    hint: phrase('hint') ?? [USUAL_HINT],
    why: phrase('why') ?? [],
    answer: answer && readFigure(answer.text, answer.line, scope),
    slips: all('slip').map((entry) => readSlip(entry, scope)),
    choices: all('choice').map((entry) => readChoice(entry, scope)),
  };
}
