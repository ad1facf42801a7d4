import { findProgram } from '../../catalog/programs';
import { EDIT_PREFIX } from '../../compiler/schedule/edits';
import { builtInOf, CORE_KEYS, type CoreConfig, coreFields, readCoreConfig } from '../../config/core';
import { OWN_CURVE_KEYS } from '../../config/curve';
import { quote } from '../../config/fields';
import { findKey, labelOf } from '../../config/keys';
import { MAX_LINK_BYTES } from '../../config/link';
import { quantity, shorten } from '../../config/numberText';
import { PIN_KEY } from '../../config/viewKeys';
import { OWN_IN_CORE_KEYS } from '../../config/ownInCore';
import { Refusal } from '../../math/refusal';

/** A user's own formula may hold these. Each is written as ~ and its index, which no decoding of a link alters. */
const RESERVED = '~/%\n\r';

const escaped = (value: string): string =>
  value.replace(/[~/%\n\r]/g, (mark) => `~${RESERVED.indexOf(mark)}`);
const restored = (value: string): string =>
  value.replace(/~([0-4])/g, (_, index: string) => RESERVED.charAt(Number(index)));

/** A whole configuration as one key's value: `curve:teach8/k:45/…`. */
export function formatPin(config: CoreConfig): string {
  return Object.entries(coreFields(config))
    .map(([key, value]) => `${key}:${escaped(value)}`)
    .join('/');
}

export function parsePin(text: string): CoreConfig {
  const pairs = text.split('/').map((pair): [string, string] => {
    const [, key, value] = /^([^:]+):(.*)$/s.exec(pair) ?? [];
    if (key !== undefined && value !== undefined) return [key, restored(value)];
    throw new Refusal(
      PIN_KEY,
      `pin must list keys and values, like curve:teach8/muls:2, but it holds ${quote(pair)}.`,
    );
  });
  return readCoreConfig(Object.fromEntries(pairs));
}

/** A link holds the pin beside the current configuration and the view, so a pin gets less than half. */
export function isTooLongToPin(text: string): boolean {
  return encodeURIComponent(text).length > 0.4 * MAX_LINK_BYTES;
}

/** Another curve has another equation and point as a matter of course. */
const OF_CURVE: readonly string[] = [...OWN_CURVE_KEYS, 'px', 'py'];

/** One setting in the words of its control. */
function describeSetting(config: CoreConfig, key: string, value: string | undefined): string {
  const label = labelOf(CORE_KEYS, key);
  if (key === 'curve') return value === undefined ? 'your own curve' : `the curve ${value}`;
  if (key === 'machine') return `the ${value ?? 'ideal'} machine`;
  if (key === 'muls') return quantity(config.muls, 'multiplier');
  if (key === 'design') return builtInOf(config)?.title ?? 'your own design';
  if (key === 'verilog') return 'its own text of your design';
  if (key === 'coords' || key === 'formulas' || key === 'method')
    return `${label}: ${findProgram({ ...config, own: undefined })[key].title}`;
  if (key.startsWith(EDIT_PREFIX))
    return `${value === undefined ? 'the scheduler’s' : 'your'} schedule of ${key.slice(EDIT_PREFIX.length)}`;
  if (findKey(CORE_KEYS, key)?.control === 'editor')
    return value === undefined ? label.replace('Your', 'the built-in') : label.toLowerCase();
  return `${label}: ${shorten(value ?? 'none', 15)}`;
}

/** The settings of `config` that `other` does not share. */
export function differences(config: CoreConfig, other: CoreConfig): string[] {
  const [own, others] = [coreFields(config), coreFields(other)];
  const keys = Object.keys({ machine: '', ...own, ...others }).filter((key) => own[key] !== others[key]);
  return keys
    .filter((key) => !(keys.includes('curve') && OF_CURVE.includes(key)))
    .filter((key) => !(keys.includes('design') && findKey(OWN_IN_CORE_KEYS, key)))
    .map((key) => describeSetting(config, key, own[key]));
}

const percent = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 3 });
const factor = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

/** How a figure has moved from the pinned one. */
export function changeText(now: number | undefined, pinned: number | undefined): string {
  if (now === undefined || pinned === undefined) return '–';
  if (now === pinned) return 'same';
  if (now >= 2 * pinned) return `× ${factor.format(now / pinned)}`;
  if (pinned >= 10 * now) return `÷ ${factor.format(pinned / now)}`;
  return `${now > pinned ? '+' : '−'}${percent.format(Math.abs(now / pinned - 1)).replace('%', ' %')}`;
}
