// XML as a tree, so that a user's text can only ever be text.
export interface Element<Child> {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly Child[];
}

/** `markup` is XML that a library wrote. */
export type Xml = string | { readonly markup: string } | Element<Xml>;

export function el<Child = never>(
  tag: string,
  attributes: Element<Child>['attributes'] = {},
  ...children: readonly NoInfer<Child>[]
): Element<Child> {
  return { tag, attributes, children };
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Most control characters may not be in XML at all, even as references. */
function legal(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu, '');
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}

export function xmlText(node: Xml): string {
  if (typeof node === 'string') return escaped(legal(node));
  if ('markup' in node) return legal(node.markup);
  const { tag, attributes, children } = node;
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${xmlText(String(value))}"`);
  // Moodle reads some of this as HTML, in which only an image may close itself.
  if (tag === 'img') return `<img${pairs.join('')}/>`;
  return `<${tag}${pairs.join('')}>${children.map(xmlText).join('')}</${tag}>`;
}

export function xmlFile(root: Xml): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xmlText(root)}\n`;
}
