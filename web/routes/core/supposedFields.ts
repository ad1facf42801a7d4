import { quote } from '../../config/fields';
import { parseCount } from '../../config/numbers';
import { Refusal } from '../../math/refusal';

const MOST_LATENCY = 10_000;

function parseDecimal(field: string, text: string, least: number, most: number): number {
  const value = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const nearest = Number.isNaN(value) ? undefined : String(value < least ? least : most);
  throw new Refusal(field, `${field} must be from ${least} to ${most}, not ${quote(text)}.`, nearest);
}

/** The supposed multiplier's figures, by link key. */
export const SUPPOSED_FIELDS = {
  latency: {
    label: 'Latency, cycles',
    parse: (text: string): number => parseCount('latency', text, 1, MOST_LATENCY),
  },
  area: { label: 'Area, mm²', parse: (text: string): number => parseDecimal('area', text, 0.0001, 1000) },
  mhz: { label: 'Clock, MHz', parse: (text: string): number => parseDecimal('mhz', text, 0.1, 10_000) },
} as const;

export type SupposedKey = keyof typeof SUPPOSED_FIELDS;

/** The link key of the multiplier count whose schedule is on show. */
export const COUNT_KEY = 'count';
export const WHAT_IF_KEYS: readonly string[] = [...Object.keys(SUPPOSED_FIELDS), COUNT_KEY];
