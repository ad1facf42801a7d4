import type { CompiledBlock } from '../../compiler/types';
import { type Fields, parseChoice, quote } from '../../config/fields';
import { parseCount, parseCycle } from '../../config/numbers';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { Refusal } from '../../math/refusal';
import type { Position } from '../../trace/position';
import type { LowerTab } from './tabs/types';

const TABS = ['schedule', 'microcode'] as const;
export type TabId = (typeof TABS)[number];

const PANELS = ['schedule', 'graph'] as const;

const MODES = ['edit', 'challenge'] as const;
export type Mode = (typeof MODES)[number];

/** How the run is looked at. */
export interface Outlook {
  /** In a link, `sel=double:7`. */
  readonly selection?: { readonly block: string; readonly id: number };
  readonly tab?: TabId;
  /** The lower panel's open tab. */
  readonly panel?: string;
  /** The panel that takes the other's room too. */
  readonly enlarge?: (typeof PANELS)[number];
  readonly base?: NumberBase;
  /** Both show the editing tools. A challenge also hides the optimum. */
  readonly mode?: Mode;
  /** The keys that the lower panel's tabs own. */
  readonly view?: Fields;
}

/** The id of a marked operation, if it belongs to this block. */
export function idIn(block: CompiledBlock, marked: Outlook['selection']): number | undefined {
  return marked?.block === block.name ? block.ops[marked.id]?.id : undefined;
}

function optional<Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined {
  return text === undefined ? undefined : parse(text);
}

function parseSelection(text: string): Outlook['selection'] {
  const [, block, id] = /^(.+):(\d+)$/.exec(text) ?? [];
  if (block !== undefined) return { block, id: Number(id) };
  throw new Refusal(
    'sel',
    `sel must be a block and an operation’s number, like double:7, not ${quote(text)}.`,
  );
}

export function readPosition(fields: Fields): Position {
  const count = (key: string): number | undefined =>
    optional(fields[key], (text) => parseCount(key, text, 0, Number.MAX_SAFE_INTEGER));
  const t = optional(fields.t, parseCycle);
  return {
    t,
    bit: count('bit'),
    block: fields.block,
    repeat: count('repeat'),
    op: count('op'),
    into: count('into'),
  };
}

export function readOutlook(fields: Fields, tabs: readonly Pick<LowerTab, 'id' | 'keys'>[]): Outlook {
  const { sel, tab, panel, enlarge, base, mode } = fields;
  const owned = tabs.flatMap(({ keys = [] }) => keys);
  return {
    selection: optional(sel, parseSelection),
    tab: optional(tab, (text) => parseChoice('tab', text, TABS)),
    panel: optional(panel, (text) =>
      parseChoice(
        'panel',
        text,
        tabs.map(({ id }) => id),
      ),
    ),
    enlarge: optional(enlarge, (text) => parseChoice('enlarge', text, PANELS)),
    base: optional(base, (text) => parseChoice('base', text, NUMBER_BASES)),
    mode: optional(mode, (text) => parseChoice('mode', text, MODES)),
    view: Object.fromEntries(Object.entries(fields).filter(([key]) => owned.includes(key))),
  };
}

/** What a link says besides the configuration. */
export function viewFields(position: Position, { selection, view, ...panels }: Outlook): Fields {
  const sel = selection && `${selection.block}:${selection.id}`;
  const given = Object.entries({ ...position, sel, ...panels, ...view }).filter(
    ([, value]) => value !== undefined && value !== '',
  );
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}
