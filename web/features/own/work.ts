// The user's own designs, kept in the browser.
import * as z from 'zod/mini';
import { type Fields, only } from '../../config/fields';
import { isChoiceKey, packVerilog } from '../../config/ownDesign';
import { json, Stored } from '../../ui/storage';

const MOST_WORKS = 12;

const WORK = z.object({
  /** The plain text in `verilog`, and the choices of its connection. */
  fields: z.record(z.string(), z.string()),
  /** The starter that it began as. */
  from: z.optional(z.string()),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
});

export type Work = z.output<typeof WORK>;

/** The newest first. */
export const WORKS = new Stored<readonly Work[]>('fieldscope.verilog.1', json(z.readonly(z.array(WORK))), []);

// A link to a text that was too long for one then opens again after a reload.
for (const { fields } of WORKS.get()) packVerilog(fields.verilog ?? '');

/**
 * Keeps a draft's design. An edit takes the place of the work that held the text `before`. Anything else is a new
 * work, so that opening another design never loses one. Returns whether it will outlast a reload.
 */
export function keepWork(
  draft: Fields,
  origin: { readonly before?: string; readonly from?: string },
): boolean {
  const fields = only(draft, (key) => key === 'verilog' || isChoiceKey(key));
  const works = WORKS.get();
  const replaced = works.filter((work) => [origin.before, fields.verilog].includes(work.fields.verilog));
  const work = { fields, from: replaced[0]?.from ?? origin.from, savedAt: Date.now() };
  return WORKS.set([work, ...works.filter((other) => !replaced.includes(other))].slice(0, MOST_WORKS));
}
