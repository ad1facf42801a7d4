import { quote } from '../../config/fields';
import { type Link, parseLink } from '../../config/link';
import { Refusal } from '../../math/refusal';
import { type Expression, parseExpression } from '../figures/syntax';
import type { Uses } from './types';

const MOST_FIGURES = 300;

/** What a part of a lesson file is read against. */
export interface Scope {
  /** The named links. `here` is the step's own. */
  readonly names: Map<string, Link>;
  readonly uses: Uses;
}

export function refusalAt(line: number, message: string): Refusal {
  return new Refusal('line', `Line ${line}: ${message}`);
}

/** Gives a line number to any refusal that has none yet. */
export function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal && error.problem.field !== 'line' ? refusalAt(line, error.message) : error;
  }
}

/** A fragment such as `#/core?k=5`, or a named link with any keys to change, such as `toy&t=3`. */
export function resolveLink(text: string, { names }: Scope): Link {
  if (text.startsWith('#/')) {
    const link = parseLink(text);
    if (link.page === 'lesson') throw new Refusal('link', 'A lesson cannot open the list of lessons.');
    return link;
  }
  const [name = '', ...changes] = text.split('&');
  const named = names.get(name.toLowerCase());
  if (named === undefined) {
    const forms = 'Start it with #/, or name it first on a line like “[toy]: #/multiplier?p=23”.';
    throw new Refusal('link', `${quote(text)} is not a link to a page. ${forms}`);
  }
  const { fields } = parseLink(`#/${named.page}?${changes.join('&')}`);
  return { page: named.page, fields: { ...named.fields, ...fields } };
}

export function readLink(text: string, line: number, scope: Scope): Link {
  const link = atLine(line, () => resolveLink(text, scope));
  scope.uses.links.push({ line, item: link });
  return link;
}

export function readFigure(text: string, line: number, scope: Scope): Expression {
  const expression = atLine(line, () => parseExpression(text, (link) => resolveLink(link, scope)));
  if (scope.uses.figures.push({ line, item: expression }) > MOST_FIGURES) {
    throw refusalAt(line, `A lesson may have ${MOST_FIGURES} figures. Split this one in two.`);
  }
  return expression;
}
