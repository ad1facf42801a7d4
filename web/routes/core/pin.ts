import { type CoreConfig, coreFields, readCoreConfig } from '../../config/core';
import { quote } from '../../config/fields';
import { MAX_LINK_BYTES } from '../../config/link';
import { shorten } from '../../config/numberText';
import { Refusal } from '../../math/refusal';

export const PIN_KEY = 'pin';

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

const POINT_KEYS = ['px', 'py'];

/** The settings of `config` that `other` does not share, as `muls 2`. */
export function differences(config: CoreConfig, other: CoreConfig): string[] {
  const [own, others] = [coreFields(config), coreFields(other)];
  const keys = Object.keys({ ...own, ...others }).filter((key) => own[key] !== others[key]);
  // Another curve has another point as a matter of course.
  return keys
    .filter((key) => !(keys.includes('curve') && POINT_KEYS.includes(key)))
    .map((key) => `${key} ${shorten(own[key] ?? 'none', 15)}`);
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
