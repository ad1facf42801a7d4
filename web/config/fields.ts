import { least } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import { Refusal } from '../math/refusal';

/** A link's keys, with their values as typed. */
export type Fields = Readonly<Record<string, string>>;

/** New text for some keys. `undefined` removes a key, which then has its default. */
export type Changes = Readonly<Record<string, string | undefined>>;

const QUOTED_LENGTH = 40;

/** A user's text, shortened to fit in a message. */
export function quote(text: string): string {
  return `“${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}”`;
}

/** `a, b or c` */
export function listChoices(choices: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
}

/** `a, b and c` */
export function listAll(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** A name without its letter case, spaces and punctuation. */
export function bareName(name: string): string {
  return name.toLowerCase().replace(/[\s_/\u2010-\u2015-]/g, '');
}

/** The name that a text is a likely slip for: at most a third of its letters differ. */
export function nearest(text: string, names: readonly string[]): string | undefined {
  const bare = bareName(text.slice(0, QUOTED_LENGTH));
  const letters = (name: string): string => bareName(name).split('').sort().join('');
  // Two letters in the wrong order are one slip.
  const gap = (name: string): number =>
    Math.ceil(distance(bare, bareName(name)) / (letters(name) === letters(bare) ? 2 : 1));
  const best = least(names, gap);
  return best !== undefined && gap(best) <= Math.max(1, bare.length / 3) ? best : undefined;
}

/** Refuses a value that is not among the choices, and offers the one that it begins or is near to, or else the first. */
export function unknownChoice(field: string, text: string, choices: readonly string[]): Refusal {
  const start = text.trim().toLowerCase();
  const completion = choices.find((choice) => choice.toLowerCase().startsWith(start));
  const fault = start === '' ? `${field} has no value.` : `Unknown ${field} ${quote(text)}.`;
  const hint = completion === undefined ? '' : ' The link may have been cut short.';
  return new Refusal(
    field,
    `${fault}${hint} Choose ${listChoices(choices)}.`,
    completion ?? nearest(text, choices) ?? choices[0],
  );
}

/** The choice that the text names, in any letter case and with or without its hyphens. */
export function parseChoice<Choice extends string>(
  field: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice =
    choices.find((known) => known.toLowerCase() === text.trim().toLowerCase()) ??
    choices.find((known) => /^[a-z]/i.test(known) && bareName(known) === bareName(text));
  if (choice === undefined) throw unknownChoice(field, text, choices);
  return choice;
}

export function without(fields: Fields, keys: readonly string[]): Fields {
  return only(fields, (key) => !keys.includes(key));
}

export function withChanges(fields: Fields, changes: Changes): Fields {
  const pairs = Object.entries({ ...fields, ...changes });
  return Object.fromEntries(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}

export function only(fields: Fields, isKept: (key: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => isKept(key)));
}
