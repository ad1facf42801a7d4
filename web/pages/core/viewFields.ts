import { type Fields, parseChoice, quote } from '../../config/fields';
import { parseCount, parseCycle } from '../../config/numbers';
import { Refusal } from '../../math/refusal';
import { NUMBER_BASES, type NumberBase } from '../controls/numberText';
import type { Position } from './position';

const TABS = ['schedule', 'microcode'] as const;
export type TabId = (typeof TABS)[number];

/** How the run is looked at. */
export interface Outlook {
  /** In a link, `sel=double:7`. */
  readonly selection?: { readonly block: string; readonly id: number };
  readonly tab?: TabId;
  readonly base?: NumberBase;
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

export function readOutlook({ sel, tab, base }: Fields): Outlook {
  return {
    selection: optional(sel, parseSelection),
    tab: optional(tab, (text) => parseChoice('tab', text, TABS)),
    base: optional(base, (text) => parseChoice('base', text, NUMBER_BASES)),
  };
}

/** What a link says besides the configuration. */
export function viewFields(position: Position, { selection, tab, base }: Outlook): Fields {
  const sel = selection && `${selection.block}:${selection.id}`;
  const given = Object.entries({ ...position, sel, tab, base }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}
