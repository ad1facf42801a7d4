import { Refusal } from '../math/refusal';
import { parseChoice, quote, type Fields } from './fields';

export type { Fields } from './fields';

/** The first is where a link with no page leads. */
export const PAGES = [
  'multiplier',
  'core',
  'exponent',
  'formula',
  'protocol',
  'explore',
  'papers',
  'lesson',
  'worksheet',
] as const;
export type Page = (typeof PAGES)[number];

export interface Link {
  readonly page: Page;
  /** Every key but `v`. */
  readonly fields: Fields;
}

const VERSION = '1';
export const MAX_LINK_BYTES = 16 * 1024;
const SPARE_BYTES = 512;

/** These hold free text, where `%41` may be meant as it stands, so they are decoded only once. */
const TEXT_KEYS: readonly string[] = ['msg', 'title', 'op3', 'op3.double', 'op3.add'];
/** Of the marks that may follow a link in a sentence, a browser's address bar escapes these. */
const ESCAPED_BY_BROWSERS = /%(20|22|3e|e2%80%9[9d])/gi;
const OPENING_BRACKETS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{', '>': '<' };

function checkLength(link: string): void {
  if (link.length > MAX_LINK_BYTES || new TextEncoder().encode(link).length > MAX_LINK_BYTES) {
    throw new Refusal('link', `The link is too long: the limit is ${MAX_LINK_BYTES / 1024} KB.`);
  }
}

function cutShort(field: string, detail: string): Refusal {
  return new Refusal(field, `The link seems to be cut short: ${detail}. Copy the whole link again.`);
}

function decode(field: string, text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw cutShort(field, `${quote(field)} holds a broken % escape`);
  }
}

function withoutBreaks(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line, _, { length }) => (length > 1 ? line.trim() : line))
    .join('');
}

function decodeValue(key: string, text: string): string {
  const once = decode(key, text);
  if (TEXT_KEYS.includes(key)) return once;
  return withoutBreaks(/%[\da-f]{2}/i.test(once) ? decode(key, once) : once);
}

/** Drops what the sentence around a link leaves stuck to its end. A bracket that closes one of its own stays. */
function trimPunctuation(address: string): string {
  const isText = TEXT_KEYS.some((key) =>
    address
      .slice(address.lastIndexOf('&') + 1)
      .replace(/^[^=]*\?/, '')
      .startsWith(`${key}=`),
  );
  const start = isText ? address.length : address.lastIndexOf('&') + 1;
  const fragment =
    address.slice(0, start) + address.slice(start).replace(ESCAPED_BY_BROWSERS, decodeURIComponent);
  let end = fragment.length;
  // Only the last value counts, since a formula's brackets nest.
  const lastValue = fragment.slice(fragment.lastIndexOf('&') + 1);
  // A message's own full stop is part of what is signed. The app puts other keys after it.
  if (/^([^=]*\?)?msg=/.test(lastValue)) return fragment;
  const count = (mark: string): number => lastValue.split(mark).length - 1;
  const surplus = new Map(
    Object.entries(OPENING_BRACKETS).map(([closing, opening]) => [closing, count(closing) - count(opening)]),
  );
  for (; end > 0; end--) {
    const last = fragment.charAt(end - 1);
    const unmatched = surplus.get(last);
    if (unmatched === undefined ? !/[\s.,;!?"'”’]/.test(last) : unmatched <= 0) break;
    if (unmatched !== undefined) surplus.set(last, unmatched - 1);
  }
  return fragment.slice(0, end);
}

/** What follows the `#`, with the damage undone that mail and chat programs do. */
function mendedFragment(text: string): string {
  const link = withoutBreaks(text).trim();
  const hash = /#/.exec(link) ?? /%(25)?23(?=\/|%(25)?2f)/i.exec(link);
  if (!hash && /^[a-z]+:\/\//i.test(link)) return '';
  let fragment = hash ? link.slice(hash.index + hash[0].length) : link;
  // A fragment that was encoded as a whole has escapes where its punctuation should be.
  while (/^(%(25)*2f|[^?]*%(25)*3f|[^=]*%(25)*3d)/i.test(fragment)) fragment = decode('link', fragment);
  return fragment.replace(/&((amp|#0*38)(;|%3b))+/gi, '&');
}

function parseFields(query: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const pair of query.split('&').filter((part) => part.trim() !== '')) {
    const equals = pair.indexOf('=');
    const key = decode('link', equals < 0 ? pair : pair.slice(0, equals)).replace(/\s/g, '');
    if (key === '') throw new Refusal('link', `The link holds ${quote(pair)}, which has no key. Remove it.`);
    if (equals < 0) throw cutShort(key, `${quote(key)} has no value`);
    const value = decodeValue(key, pair.slice(equals + 1));
    if (fields.has(key) && fields.get(key) !== value) {
      throw new Refusal(key, `The link gives ${quote(key)} two different values. Remove one.`);
    }
    fields.set(key, value);
  }
  return fields;
}

/** Reads a whole URL or a bare fragment. A `+` is literal. */
export function parseLink(text: string): Link {
  checkLength(text);
  const fragment = mendedFragment(text);
  const [, path = '', query = ''] = /^\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(trimPunctuation(fragment)) ?? [];
  const page = path === '' ? PAGES[0] : parseChoice('page', path, PAGES);
  const fields = parseFields(query);

  if (/(\.\.\.|…|%e2%80%a6)$/i.test(fragment)) {
    const key = [...fields.keys()].at(-1) ?? 'link';
    if (!TEXT_KEYS.includes(key)) throw cutShort(key, `it breaks off in ${quote(key)}`);
  }
  const version = fields.get('v') ?? VERSION;
  if (version === '') throw cutShort('v', `${quote('v')} has no value`);
  if (version !== VERSION) {
    const message = `Unknown link version ${quote(version)}. This Fieldscope reads version ${VERSION}.`;
    throw new Refusal('v', message, VERSION);
  }
  fields.delete('v');
  return { page, fields: Object.fromEntries(fields) };
}

/**
 * The app writes the version and then every configuration key, in order. If a link stops partway through
 * those, gives the key that it ends in and the ones that it lacks.
 */
export function missingTail(
  link: string,
  configuration: Fields,
): { last: string; missing: string[] } | undefined {
  const given = [...link.matchAll(/[?&]([^=&]+)=/g)].map(([, key = '']) => key);
  const written = ['v', ...Object.keys(configuration)];
  const last = given.at(-1);
  if (
    last === undefined ||
    given.length >= written.length ||
    given.some((key, index) => key !== written[index])
  )
    return undefined;
  return { last, missing: written.slice(given.length) };
}

/** Escapes what would break the link or be trimmed from its end, and leaves numbers and sums readable. */
function encode(text: string): string {
  const wellFormed = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return encodeURIComponent(wellFormed)
    .replace(/%(2B|2C|2F|3A|5E)/g, (escape) => decodeURIComponent(escape))
    .replace(/[()]|[.,!']$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function spell(page: Page, fields: Fields): string {
  const pairs = Object.entries({ v: VERSION, ...fields }).map(
    ([key, value]) => `${encode(key)}=${encode(value)}`,
  );
  return `#/${page}?${pairs.join('&')}`;
}

/** The fragment, from its `#` on. */
export function formatLink(page: Page, fields: Fields): string {
  const link = spell(page, fields);
  checkLength(link);
  return link;
}

/** Refuses the free text in `field` unless its link leaves room for an address and for what is on show. */
export function checkRoomInLink(page: Page, fields: Fields, field: string): void {
  if (spell(page, fields).length <= MAX_LINK_BYTES - SPARE_BYTES) return;
  const limit = `${MAX_LINK_BYTES / 1024} KB`;
  const [subject, remedy] = field.startsWith('msg')
    ? ['message', 'Shorten it.']
    : ['formula', 'Cut its comments or shorten its names.'];
  throw new Refusal(field, `The ${subject} is too long for a link, whose limit is ${limit}. ${remedy}`);
}
