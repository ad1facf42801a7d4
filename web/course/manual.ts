// Reads the project's Markdown files as the chapters of a manual, and searches them.
import Slugger from 'github-slugger';
import type { AlignType, Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { toString } from 'mdast-util-to-string';
import { gfmTable } from 'micromark-extension-gfm-table';
import { manualLink, parseLink } from '../config/link';
import { isProblem, orProblem } from '../math/refusal';
import { readPlain, type TextElement } from './markdown';

export type Piece =
  | string
  | TextElement<Piece>
  | { readonly kind: 'heading'; readonly depth: number; readonly id: string; readonly children: Prose }
  | {
      readonly kind: 'table';
      readonly align: readonly AlignType[];
      readonly rows: readonly (readonly Prose[])[];
    }
  | { readonly kind: 'image'; readonly path: string; readonly alt: string }
  | { readonly kind: 'link'; readonly href: string; readonly children: Prose }
  /** A link to a file of the project that the app does not hold, such as its source. */
  | { readonly kind: 'file'; readonly path: string; readonly children: Prose };
export type Prose = readonly Piece[];

export interface Section {
  /** Its heading's anchor, as GitHub makes it. */
  readonly id: string;
  readonly depth: number;
  readonly title: string;
  /** The words up to the next heading. */
  readonly text: string;
}

export interface Chapter {
  readonly prose: Prose;
  readonly sections: readonly Section[];
}

export interface Entry {
  /** Its name in a link. */
  readonly topic: string;
  readonly label: string;
  /** From the project's folder. */
  readonly path: string;
}

export interface Match {
  readonly entry: Entry;
  readonly section: Section;
  /** The text before the first word that was found, that word, and the text after it. */
  readonly excerpt: readonly [string, string, string];
}

const README = 'README.md';
/** A row of a table whose first cell is a link to a whole file. */
const CONTENTS_ROW = /^\| *\[(.+?)\]\(([^)#]+\.md)\) *\|/gm;
/** What stands between the parts of a block, once it is one line of text. */
const SEPARATORS: Readonly<Record<string, string>> = {
  list: ' ',
  listItem: ' ',
  blockquote: ' ',
  table: '; ',
  tableRow: ' · ',
};
const EXCERPT = { before: 60, after: 140 };
const TITLE_WEIGHT = 20;

function topicOf(path: string): string {
  return path.replace(/^docs\/|\.md$/g, '').toLowerCase();
}

function wordsOf(node: Nodes): string {
  const separator = SEPARATORS[node.type];
  return separator && 'children' in node
    ? node.children.map(wordsOf).filter(Boolean).join(separator)
    : toString(node);
}

/** Where a relative address in the file `from` leads. */
function locate(address: string, from: string): { readonly path: string; readonly anchor: string } {
  const { pathname, hash } = new URL(address, `file:///${from}`);
  return { path: decodeURIComponent(pathname.slice(1)), anchor: decodeURIComponent(hash.slice(1)) };
}

/** Code that is one whole link into the app can be followed. */
function readCode(code: string): Piece {
  const isLink = /^#\/\S+$/.test(code) && !isProblem(orProblem(() => parseLink(code)));
  return isLink ? { kind: 'link', href: code, children: [code] } : code;
}

function excerptOf(text: string, words: readonly string[]): Match['excerpt'] {
  const lower = text.toLowerCase();
  const word = words.find((each) => lower.includes(each)) ?? '';
  const start = lower.indexOf(word);
  const [before, after] = [text.slice(0, start), text.slice(start + word.length)];
  return [
    before.length > EXCERPT.before ? before.slice(-EXCERPT.before).replace(/^\S*/, '…') : before,
    text.slice(start, start + word.length),
    after.length > EXCERPT.after ? after.slice(0, EXCERPT.after).replace(/\S*$/, '…') : after,
  ];
}

export class Manual {
  /** In the order of the README's table. Files that it does not list follow, under their own titles. */
  readonly contents: readonly Entry[];
  private readonly chapters = new Map<string, Chapter>();

  /** `texts` holds each file by its path from the project's folder. */
  constructor(private readonly texts: ReadonlyMap<string, string>) {
    const rows = [...(texts.get(README) ?? '').matchAll(CONTENTS_ROW)];
    const labels = new Map(rows.map(([, label = '', path = '']) => [path, label]));
    this.contents = [...new Set([...labels.keys(), ...texts.keys()])].flatMap((path) => {
      const text = texts.get(path);
      if (text === undefined) return [];
      const title = path === README ? 'About Fieldscope' : /^# (.+)/m.exec(text)?.[1];
      return { topic: topicOf(path), label: labels.get(path) ?? title ?? path, path };
    });
  }

  chapter({ path }: Entry): Chapter {
    const chapter = this.chapters.get(path) ?? this.read(path);
    this.chapters.set(path, chapter);
    return chapter;
  }

  /** The sections that hold every word, in any letter case. Those that speak of them most come first. */
  search(query: string): Match[] {
    const words = query.toLowerCase().match(/\S+/g) ?? [];
    const scored = this.contents.flatMap((entry) =>
      this.chapter(entry).sections.map((section) => {
        const [title, text] = [section.title.toLowerCase(), section.text.toLowerCase()];
        const scores = words.map(
          (word) => TITLE_WEIGHT * Number(title.includes(word)) + text.split(word).length - 1,
        );
        return {
          entry,
          section,
          score: scores.includes(0) ? 0 : scores.reduce((sum, each) => sum + each, 0),
        };
      }),
    );
    return scored
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score)
      .map(({ entry, section }) => ({ entry, section, excerpt: excerptOf(section.text, words) }));
  }

  private readLink(address: string, children: Prose, from: string): Piece {
    if (/^(https?:\/\/|#\/)/.test(address)) return { kind: 'link', href: address, children };
    const { path, anchor } = locate(address, from);
    return this.texts.has(path)
      ? { kind: 'link', href: manualLink(topicOf(path), anchor), children }
      : { kind: 'file', path, children };
  }

  private read(path: string): Chapter {
    const { children: blocks } = fromMarkdown(this.texts.get(path) ?? '', {
      extensions: [gfmTable()],
      mdastExtensions: [gfmTableFromMarkdown()],
    });
    const slugger = new Slugger();
    const sections: (Section & { text: string })[] = [];

    const readNode = (node: RootContent): Piece => {
      const inner = (): Prose => ('children' in node ? node.children.map(readNode) : []);
      switch (node.type) {
        case 'heading': {
          const [title, { depth }] = [toString(node), node];
          const id = slugger.slug(title);
          sections.push({ id, depth, title, text: '' });
          return { kind: 'heading', depth, id, children: inner() };
        }
        case 'table': {
          const rows = node.children.map((row) => row.children.map((cell) => cell.children.map(readNode)));
          return { kind: 'table', align: node.align ?? [], rows };
        }
        case 'image':
          return { kind: 'image', path: locate(node.url, path).path, alt: node.alt ?? '' };
        case 'link':
          return this.readLink(node.url, inner(), path);
        case 'linkReference': {
          const definition = blocks.find(
            (each) => each.type === 'definition' && each.identifier === node.identifier,
          );
          return this.readLink(definition?.type === 'definition' ? definition.url : '', inner(), path);
        }
        case 'inlineCode':
          return { kind: 'element', tag: 'code', children: [readCode(node.value)] };
        case 'code':
          return { kind: 'element', tag: 'pre', children: node.value.split(/(\n)/).map(readCode) };
        case 'html':
          return node.value.startsWith('<!--') ? '' : node.value;
        default:
          return readPlain(node, inner);
      }
    };

    const prose = blocks.map((block) => {
      const section = sections.at(-1);
      if (section && block.type !== 'heading') section.text += `${wordsOf(block).replace(/\s+/g, ' ')} `;
      return readNode(block);
    });
    return { prose, sections };
  }
}
