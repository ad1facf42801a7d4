// The user's own designs, kept in the browser.
import * as z from 'zod/mini';
import { type Fields, only, without } from '../../config/fields';
import { isChoiceKey, OWN, packVerilog } from '../../config/ownDesign';
import { withStarter } from '../../course/starters';
import { modulesOf, topModules } from '../../netlist/source';
import type { Option } from '../../ui/choice';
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

/** A link with no text opens the latest work, or the latest that began as the starter which it names. */
export function withText(fields: Fields): Fields {
  if (fields.verilog !== undefined) return fields;
  const work = WORKS.get().find(({ from }) => fields.from === undefined || from === fields.from);
  const given = work
    ? { ...work.fields, ...without(fields, ['from']) }
    : withStarter({ from: 'skeleton', ...fields });
  return { ...given, design: OWN };
}

export function nameOf(verilog = ''): string {
  return topModules(modulesOf(verilog))[0]?.name ?? 'design';
}

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function workOption({ fields, savedAt }: Work): Option {
  return {
    id: `work ${savedAt}`,
    label: nameOf(fields.verilog),
    description: WHEN.format(savedAt),
    group: 'Your earlier work',
  };
}
