import katex from 'katex';
import type { Code, Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { mathFromMarkdown } from 'mdast-util-math';
import { math } from 'micromark-extension-math';
import { quote } from '../../config/fields';
import { type Link, parseLink } from '../../config/link';
import { Refusal } from '../../math/refusal';
import { type Expression, parseExpression } from '../figures/syntax';
import { findTerm } from '../glossary';
import { readPlain } from '../markdown';
import type { Piece, Prose, Uses } from './types';

const MOST_FIGURES = 300;

/** What a part of a lesson file is read against. */
export interface Scope {
  /** The named links. `here` is the step's own. */
  readonly names: Map<string, Link>;
  /** Those of the questions so far. */
  readonly wordings: string[];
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
const TOO_DEEP = `Lists, quotations and emphasis may be ${MOST_DEPTH} levels deep in all.`;
/** More than any indentation of that many levels. */
const MOST_INDENT = 100;
const NESTING: readonly string[] = ['list', 'blockquote', 'emphasis', 'strong'];
const TERM_PREFIX = 'term:';
const FIGURE_PREFIX = /^=\s/;

/** Without `trust`, KaTeX makes no links or images and sets no attributes of the author's choosing. */
export const KATEX_OPTIONS = { trust: false, strict: false, maxSize: 10, maxExpand: 200 } as const;

const MARKER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/gy;
const RULE = /^\s*([-*])(\s*\1)+\s*$/;

/** The parser takes minutes over hundreds of levels, so those are refused before it runs. */
function checkNesting(text: string, firstLine: number): void {
  for (const [index, row] of text.split('\n').entries()) {
    const markers = RULE.test(row) ? [] : (row.match(MARKER) ?? []);
    if (markers.length > MOST_DEPTH || markers.join('').replaceAll('\t', '    ').length > MOST_INDENT)
      throw refusalAt(firstLine + index, TOO_DEEP);
  }
}

export function parseMarkdown(text: string, firstLine = 1): RootContent[] {
  checkNesting(text, firstLine);
  return fromMarkdown(text, { extensions: [math()], mdastExtensions: [mathFromMarkdown()] }).children;
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

export type BlockKind = 'question' | 'check';

/** The blocks that are not shown as text. A question is also known by its lines, in case its fence has no name. */
function kindOf(node: RootContent): BlockKind | undefined {
  if (node.type !== 'code') return undefined;
  const name = node.lang?.toLowerCase();
  if (name === 'question' || name === 'check') return name;
  if (name === undefined && /^\s*(```|~~~)\s*(question|check)\b/i.test(node.value))
    throw refusalAt(
      lineOf(node),
      'This block would be shown as text, with its answer. Remove its indentation.',
    );
  return name !== 'text' && /^\s*ask:.*^(answer|choice):/ims.test(node.value) ? 'question' : undefined;
}

/** Those inside a list or a quotation too. */
export function blocksIn(nodes: readonly RootContent[], kind: BlockKind): Code[] {
  return nodes.flatMap((node) => {
    if (node.type === 'code') return kindOf(node) === kind ? node : [];
    return 'children' in node ? blocksIn(node.children, kind) : [];
  });
}

/** Such a block, or a list, an item or a quotation that holds nothing else. */
function isLifted(node: RootContent): boolean {
  if (node.type !== 'list' && node.type !== 'listItem' && node.type !== 'blockquote')
    return kindOf(node) !== undefined;
  return node.children.length > 0 && node.children.every(isLifted);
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
  return nodes
    .filter((node) => !isLifted(node))
    .map((node): Piece => {
      const line = linesBefore + lineOf(node);
      const level = depth + Number(NESTING.includes(node.type));
      if (level > MOST_DEPTH) throw refusalAt(line, TOO_DEEP);
      const inner = (): Prose =>
        'children' in node ? readProse(node.children, scope, linesBefore, level) : [];
      switch (node.type) {
        case 'heading':
          return { kind: 'element', tag: 'h4', children: inner() };
        case 'inlineCode':
          if (!FIGURE_PREFIX.test(node.value)) return readPlain(node, inner);
          return {
            kind: 'figure',
            expression: readFigure(node.value.replace(FIGURE_PREFIX, ''), line, scope),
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
          return readPlain(node, inner);
      }
    });
}

/** One line of Markdown from within a fenced block. */
export function readPhrase(text: string, line: number, scope: Scope): Prose {
  const [first, ...others] = parseMarkdown(text, line);
  return first?.type === 'paragraph' && others.length === 0
    ? readProse(first.children, scope, line - 1)
    : [text];
}
