// The Markdown that lessons and the manual read alike.
import type { RootContent } from 'mdast';

export type Tag = 'p' | 'ul' | 'ol' | 'li' | 'blockquote' | 'h4' | 'strong' | 'em' | 'code' | 'pre';

export interface TextElement<Piece> {
  readonly kind: 'element';
  readonly tag: Tag;
  readonly children: readonly (Piece | string)[];
  /** The first number of an ordered list. */
  readonly start?: number;
}

/** Text, paragraphs, lists, emphasis and code. `inner` reads the node's children. HTML stays text. */
export function readPlain<Piece>(
  node: RootContent,
  inner: () => readonly Piece[],
): TextElement<Piece> | string {
  const element = (tag: Tag, children: readonly (Piece | string)[] = inner()): TextElement<Piece> => ({
    kind: 'element',
    tag,
    children,
  });
  switch (node.type) {
    case 'text':
    case 'html':
      return node.value;
    case 'paragraph':
      return element('p');
    case 'list':
      return node.ordered ? { ...element('ol'), start: node.start ?? 1 } : element('ul');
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
      return element('code', [node.value]);
    default:
      return ' ';
  }
}
