import katex from 'katex';
import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { mathFromMarkdown } from 'mdast-util-math';
import { math } from 'micromark-extension-math';
import { quote } from '../../config/fields';
import { type Link, parseLink } from '../../config/link';
import { Refusal } from '../../math/refusal';
import { type Expression, parseExpression } from '../figures/syntax';
import { findTerm } from '../glossary';
import type { Piece, Prose, Tag, Uses } from './types';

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

const MOST_DEPTH = 12;
const TERM_PREFIX = 'term:';
const FIGURE_PREFIX = '= ';

/** Without `trust`, KaTeX makes no links or images and sets no attributes of the author's choosing. */
export const KATEX_OPTIONS = { trust: false, strict: false, maxSize: 10, maxExpand: 200 } as const;

export function parseMarkdown(text: string): RootContent[] {
  return fromMarkdown(text, { extensions: [math()], mdastExtensions: [mathFromMarkdown()] }).children;
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

function readMaths(tex: string, isDisplayed: boolean, line: number): Piece {
  try {
    katex.renderToString(tex, { ...KATEX_OPTIONS, displayMode: isDisplayed, output: 'mathml' });
  } catch (error) {
    const reason = error instanceof katex.ParseError ? error.rawMessage : 'it is nested too deeply';
    throw refusalAt(line, `The mathematics ${quote(tex)} cannot be typeset: ${reason}.`);
  }
  return { kind: 'maths', tex, isDisplayed };
}

function readAnchor(target: string, children: Prose, line: number, scope: Scope): Piece {
  if (target.startsWith(TERM_PREFIX)) {
    const id = target.slice(TERM_PREFIX.length);
    if (findTerm(id) === undefined) throw refusalAt(line, `The glossary has no term ${quote(id)}.`);
    return { kind: 'term', id, children };
  }
  if (/^https?:\/\//i.test(target) && URL.canParse(target)) return { kind: 'web', url: target, children };
  if (/^[^#&]*:/.test(target)) {
    throw refusalAt(line, `${quote(target)} is not allowed. A link starts with #/, https:// or term:.`);
  }
  return { kind: 'page', link: readLink(target, line, scope), children };
}

/** `linesBefore` is for text that was cut out of the file before it was parsed. */
export function readProse(nodes: readonly RootContent[], scope: Scope, linesBefore = 0, depth = 0): Prose {
  return nodes.map((node): Piece => {
    const line = linesBefore + lineOf(node);
    if (depth > MOST_DEPTH) throw refusalAt(line, `Lists and quotations may be ${MOST_DEPTH} levels deep.`);
    const inner = (): Prose =>
      'children' in node ? readProse(node.children, scope, linesBefore, depth + 1) : [];
    const element = (tag: Tag, children = inner()): Piece => ({ kind: 'element', tag, children });
    switch (node.type) {
      case 'text':
      case 'html':
        return node.value;
      case 'paragraph':
        return element('p');
      case 'heading':
        return element('h4');
      case 'list':
        return element(node.ordered ? 'ol' : 'ul');
      case 'listItem':
        return element('li');
      case 'blockquote':
      case 'strong':
        return element(node.type);
      case 'emphasis':
        return element('em');
      case 'code':
        return element('pre', [node.value]);
      case 'inlineCode':
        if (!node.value.startsWith(FIGURE_PREFIX)) return element('code', [node.value]);
        return {
          kind: 'figure',
          expression: readFigure(node.value.slice(FIGURE_PREFIX.length), line, scope),
        };
      case 'math':
      case 'inlineMath':
        return readMaths(node.value, node.type === 'math', line);
      case 'link':
        return readAnchor(node.url, inner(), line, scope);
      case 'linkReference':
        return readAnchor(node.identifier, inner(), line, scope);
      case 'image':
      case 'imageReference':
        throw refusalAt(line, 'A lesson cannot hold images. Link to a page that draws the picture.');
      default:
        return ' ';
    }
  });
}

/** One line of Markdown from within a fenced block. */
export function readPhrase(text: string, line: number, scope: Scope): Prose {
  const [first, ...others] = parseMarkdown(text);
  return first?.type === 'paragraph' && others.length === 0
    ? readProse(first.children, scope, line - 1)
    : [text];
}
