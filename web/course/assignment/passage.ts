// A lesson's text as it is handed out: its figures worked out, and no link that could lead to an answer.
import * as z from 'zod/mini';
import type { Prose } from '../lesson/types';
import type { Tag } from '../markdown';
import type { Evaluate } from '../marking';

export type Passage = readonly (
  | string
  | { readonly kind: 'element'; readonly tag: Tag; readonly children: Passage; readonly start?: number }
  | { readonly kind: 'maths'; readonly tex: string; readonly isDisplayed: boolean }
)[];

const TAGS = ['p', 'ul', 'ol', 'li', 'blockquote', 'h4', 'strong', 'em', 'code', 'pre'] as const;
/** More than a lesson may have. */
const MOST_DEPTH = 32;

function schemaTo(depth: number): z.ZodMiniType<Passage> {
  const maths = z.object({ kind: z.literal('maths'), tex: z.string(), isDisplayed: z.boolean() });
  if (depth === 0) return z.array(z.union([z.string(), maths]));
  const element = z.object({
    kind: z.literal('element'),
    tag: z.enum(TAGS),
    children: schemaTo(depth - 1),
    start: z.optional(z.int()),
  });
  return z.array(z.union([z.string(), maths, element]));
}

export const passageSchema = schemaTo(MOST_DEPTH);

/** A quotation is a task on the lesson's own page, so it is left out. */
export async function passageOf(prose: Prose, evaluate: Evaluate): Promise<Passage> {
  const parts = prose.map(async (piece): Promise<Passage> => {
    if (typeof piece === 'string' || piece.kind === 'maths') return [piece];
    if (piece.kind === 'figure') return [(await evaluate(piece.expression)).text];
    if (piece.kind === 'element' && piece.tag === 'blockquote') return [];
    const children = await passageOf(piece.children, evaluate);
    return piece.kind === 'element' ? [{ ...piece, children }] : children;
  });
  return (await Promise.all(parts)).flat();
}

const SIGNS: Readonly<Record<string, string>> = { cdot: '·', times: '×', bmod: 'mod' };

/** For a table's cell or a menu, where there is no room to set formulas. */
export function wordsOf(passage: Passage): string {
  const words = passage.map((piece) => {
    if (typeof piece === 'string') return piece;
    if (piece.kind === 'element') return wordsOf(piece.children);
    return piece.tex.replace(/\\(\w+)/g, (_, name: string) => SIGNS[name] ?? name).replace(/[{}]/g, '');
  });
  return words.join('');
}
