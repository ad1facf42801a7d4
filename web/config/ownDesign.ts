// A user's own design in a link: its Verilog, and those parts of its connection that the user chose. The rest is guessed.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { LRUCache } from 'lru-cache';
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { Refusal } from '../math/refusal';
import { type Fields, only, parseChoice, quote } from './fields';
import { choice, codec, count, keyTable, readKeys, text, type Values, writeKeys } from './keys';
import { formatNumber, MAX_SCALAR_BITS, parseCount, parseNatural } from './numbers';

/** The value of `design`. */
export const OWN = 'own';
export const MOST_VERILOG_BYTES = 256 * 1024;
export const MOST_CYCLES = 200_000;

export const INPUT_ROLES = [
  'clock',
  'reset',
  'reset-low',
  'start',
  'p',
  'x',
  'y',
  'length',
  'top-bit',
  'neg-inverse',
  'barrett',
  'barrett-2n',
  'r-squared',
] as const;
export const OUTPUT_ROLES = ['result', 'done', 'unused'] as const;

/** What a port is for. A number ties an input to that constant. */
export type Role = (typeof INPUT_ROLES)[number] | (typeof OUTPUT_ROLES)[number] | bigint;

export function parseRole(name: string, given: string): Role {
  if (/^\s*\d/.test(given)) return parseNatural(name, given, MAX_SCALAR_BITS);
  return parseChoice(name, given, [...INPUT_ROLES, ...OUTPUT_ROLES]);
}

export function roleText(role: Role): string {
  return typeof role === 'bigint' ? formatNumber(role) : role;
}

/** The exponent of R, which may follow the operand length n. */
export interface Exponent {
  readonly followsLength: boolean;
  readonly offset: number;
}

function parseExponent(name: string, given: string): Exponent {
  const [whole, n, sign, digits = '0'] =
    /^(?:2\^)?\(?(?:(n)(?:([+−-])|(?=\)?$)))?(\d*)\)?$/.exec(given.toLowerCase().replace(/\s/g, '')) ?? [];
  if (!whole) {
    const message = `${name} is k in R = 2^k: a number, n or n+2, or 0 for a plain product. It is not ${quote(given)}.`;
    throw new Refusal(name, message, 'n');
  }
  const size = parseCount(name, digits || '0', 0, 2 * MAX_SCALAR_BITS);
  return { followsLength: n !== undefined, offset: sign === undefined || sign === '+' ? size : -size };
}

export function exponentText({ followsLength, offset }: Exponent): string {
  if (!followsLength) return String(offset);
  return offset === 0 ? 'n' : `n${offset > 0 ? '+' : ''}${offset}`;
}

function parseName(name: string, given: string): string {
  if (/^[A-Za-z_]\w*$/.test(given.trim())) return given.trim();
  throw new Refusal(name, `${name} must be a name from the Verilog, not ${quote(given)}.`);
}

export const CHOICE_KEYS = keyTable({
  top: ['Top module', codec(parseName)],
  widthParameter: ['Width parameter', codec(parseName)],
  startStyle: ['Start', choice(['pulse', 'held'])],
  doneStyle: ['Done', choice(['pulse', 'stays', 'idle', 'busy'])],
  gap: ['Idle cycles between operations', count(0, 64), 'field'],
  spareBits: ['Spare bits on the ports', count(0, MAX_SCALAR_BITS), 'field'],
  resultBits: ['Bits of the result', choice(['all', 'low'])],
  operator: ['Computes', choice(['multiply', 'divide', 'invert', 'multiply-polynomials'])],
  rBits: ['Montgomery R = 2^k, with k', codec(parseExponent, exponentText), 'field'],
  below: ['Operands and result are below', choice(['p', '2p'])],
  moduli: ['Moduli', choice(['any', 'odd', 'full'])],
  cycleLimit: ['Limit on cycles', count(1, MOST_CYCLES), 'field'],
});

const PORT = 'port.';

export const OWN_KEYS = {
  ...keyTable({ verilog: ['Verilog', text, 'editor'], [PORT]: ['Port', text] }),
  ...CHOICE_KEYS,
};

export type Choices = Values<typeof CHOICE_KEYS> & { readonly roles?: ReadonlyMap<string, Role> };

export interface OwnDesign {
  readonly verilog: string;
  readonly choices: Choices;
}

export function portKey(port: string): string {
  return PORT + port;
}

export function isChoiceKey(key: string): boolean {
  return key.startsWith(PORT) || Object.hasOwn(CHOICE_KEYS, key);
}

// In a link the text is deflated after a ~. Where that is too long, the link has only a hash after a @.
const PACKED = /^~([\w-]*)$/;
const HELD = /^@[\w-]+$/;
const MOST_PACKED_LENGTH = 12 * 1024;
const heldTexts = new LRUCache<string, string>({ max: 64 });
const packedTexts = new LRUCache<string, string>({ max: 16 });

/** The text as a link holds it. One that is too long is remembered here, so that its link opens in this tab. */
export function packVerilog(verilog: string): string {
  const bytes = strToU8(verilog);
  const packed = packedTexts.get(verilog) ?? `~${toBase64url(deflateSync(bytes, { level: 9 }))}`;
  packedTexts.set(verilog, packed);
  if (packed.length <= MOST_PACKED_LENGTH) return packed;
  const key = `@${toBase64url(sha256(bytes).slice(0, 12))}`;
  heldTexts.set(key, verilog);
  return key;
}

export function fitsInLink(verilog: string): boolean {
  return PACKED.test(packVerilog(verilog));
}

function unpackVerilog(given: string): string {
  if (HELD.test(given)) {
    const held = heldTexts.get(given);
    if (held !== undefined) return held;
    const message =
      'This design was too long for a link, so it is only in its author’s browser. Ask for its file, and open that.';
    throw new Refusal('verilog', message);
  }
  const packed = PACKED.exec(given)?.[1];
  if (packed === undefined) return given;
  try {
    // One byte more than the limit shows that it was passed.
    return strFromU8(inflateSync(fromBase64url(packed), { out: new Uint8Array(MOST_VERILOG_BYTES + 1) }));
  } catch {
    throw new Refusal(
      'verilog',
      'The Verilog in this link is damaged or cut short. Copy the whole link again.',
    );
  }
}

export function readOwnDesign(fields: Fields): OwnDesign {
  if (fields.verilog === undefined)
    throw new Refusal('verilog', 'The design own needs its text, in the key verilog.');
  const verilog = unpackVerilog(fields.verilog).replace(/\r\n?/g, '\n');
  if (strToU8(verilog).length > MOST_VERILOG_BYTES)
    throw new Refusal('verilog', `The Verilog is too long: the limit is ${MOST_VERILOG_BYTES / 1024} KB.`);
  const ports = Object.entries(only(fields, (key) => key.startsWith(PORT)));
  const roles = new Map(ports.map(([key, role]) => [key.slice(PORT.length), parseRole(key, role)]));
  return { verilog, choices: { ...readKeys(CHOICE_KEYS, fields), ...(roles.size > 0 && { roles }) } };
}

export function choiceFields({ roles = new Map(), ...others }: Choices): Fields {
  const ports = [...roles].map(([port, role]) => [portKey(port), roleText(role)] as const);
  return { ...writeKeys(CHOICE_KEYS, others), ...Object.fromEntries(ports) };
}

export function ownDesignFields({ verilog, choices }: OwnDesign): Fields {
  return { ...choiceFields(choices), verilog: packVerilog(verilog) };
}

// A saved file is the Verilog itself. Its last line holds the choices, so that other tools read it as it is.
const FILE_FORMAT = '1';
const CHOICES_LINE = /^\/\/ Fieldscope: format=(\S*)(.*)\n?/m;

export function ownDesignFile({ verilog, choices }: OwnDesign): string {
  const pairs = Object.entries(choiceFields(choices)).map(([key, value]) => ` ${key}=${value}`);
  return pairs.length === 0
    ? verilog
    : `${verilog.trimEnd()}\n// Fieldscope: format=${FILE_FORMAT}${pairs.join('')}\n`;
}

/** The keys of a saved file, or of any Verilog. */
export function fieldsOfFile(file: string): Fields {
  const [, format = FILE_FORMAT, pairs = ''] = CHOICES_LINE.exec(file) ?? [];
  if (format !== FILE_FORMAT) {
    const message = `The file's Fieldscope line has format ${quote(format)}, and this Fieldscope reads format ${FILE_FORMAT}. Remove that line.`;
    throw new Refusal('verilog', message);
  }
  const fields = Object.fromEntries(
    [...pairs.matchAll(/(\S+?)=(\S+)/g)].map(([, key = '', value = '']) => [key, value]),
  );
  return { ...only(fields, isChoiceKey), verilog: file.replace(CHOICES_LINE, '') };
}
