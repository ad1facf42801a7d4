// Reads an answer as a student types it: "z = 17", "16 cycles", "about 1.4×", "1230 ns", "x = 6, y = 3".
import { MAX_SCALAR_BITS, parseInteger } from '../../config/numbers';
import { orProblem, Refusal } from '../../math/refusal';
import type { Figure } from './figure';

/** How far an answer may be from a figure that is not a whole number. */
export const TOLERANCE = 0.05;
const MAX_LENGTH = 1200;

const BARE_DIGITS = {
  bin: { pattern: /^[01\s_]+$/, prefix: '0b' },
  hex: { pattern: /^[\da-f\s_]+$/, prefix: '0x' },
} as const;

const NUMBER_WORDS = [
  ...'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(' '),
  ...'fifteen sixteen seventeen eighteen nineteen twenty'.split(' '),
];
const OTHER_NUMBER_WORDS = new Map(Object.entries({ none: 0, once: 1, twice: 2 }));
/** After a number, these would change it, so they cannot be passed over as "cycles" is. */
const CHANGES_THE_NUMBER = new RegExp(
  `\\b(${NUMBER_WORDS.join('|')}|k|m|(hundred|thousand|million|billion|dozen)s?|(kilo|mega)\\w*|half|squared|or|not|plus|minus|octal)\\b`,
);

interface Unit {
  readonly kind: string;
  readonly size: number;
}

/** Each name is for a thousand of the one before, unless a step is given. */
function ladder(kind: string, names: string, step = 1000): [string, Unit][] {
  return names.split(' ').map((name, index) => [name, { kind, size: step ** index }]);
}

const UNITS = new Map([
  ...ladder('time', 'ps ns us ms s'),
  ...ladder('time', 'picosecond nanosecond microsecond millisecond second'),
  ...ladder('energy', 'pj nj uj mj j'),
  ...ladder('energy', 'picojoule nanojoule microjoule millijoule joule'),
  ...ladder('clock', 'hz khz mhz ghz'),
  ...ladder('clock', 'hertz kilohertz megahertz gigahertz'),
  ...ladder('area', 'um2 mm2', 1e6),
  ...ladder('gates', 'ge kge mge'),
  ...ladder('share', '%'),
  ...ladder('share', 'percent'),
]);

/** A unit, or a product of them such as mm²·µs. */
function unitOf(words: string): Unit | undefined {
  const names =
    words
      .replace(/[µμ]/g, 'u')
      .replace(/²|\^2/g, '2')
      .match(/[a-z]+2?|%/g) ?? [];
  const units = names.flatMap((name) => UNITS.get(name) ?? UNITS.get(name.replace(/(?<=.{5})s$/, '')) ?? []);
  if (units.length === 0) return undefined;
  const kinds = units.map(({ kind }) => kind).sort();
  return { kind: kinds.join(' '), size: units.reduce((product, { size }) => product * size, 1) };
}

function notOneNumber(): Refusal {
  return new Refusal('answer', 'Your answer must be a number, and only one, like 16 or 1.5.');
}

function ungrouped(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}(\D|$))/g, '');
}

/** Without a name or working before the number, a modulus after it, or the sentence around it. */
function numberIn(text: string): string {
  const sides = text.split(/[=≡≈]/);
  if (sides.slice(0, -1).some((side) => /^\s*\d+\s*$/.test(side))) throw notOneNumber();
  return ungrouped(sides.at(-1) ?? '')
    .trim()
    .replace(
      /^(?:(?:(?:the )?answer(?: is|:)|it(?: is|['’]s| takes| saves)|about|around|roughly|approx(?:imately|\.)?|[~×]) ?)+/,
      '',
    )
    .replace(/ ?\(?mod(?:ulo)? ?\w+\)?$/, '')
    .replace(/^[a-z]+\b/, (word) =>
      String(
        NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : (OTHER_NUMBER_WORDS.get(word) ?? word),
      ),
    );
}

function wholeNumberIn(text: string, { base, origins }: Figure): bigint {
  const read = (digits: string, inBase = base): bigint => {
    const prefix = inBase && BARE_DIGITS[inBase].pattern.test(digits) ? BARE_DIGITS[inBase].prefix : '';
    return parseInteger('Your answer', prefix + digits.replace(/^(\d+)[.,]00?$/, '$1'), MAX_SCALAR_BITS);
  };
  const [, digits, named] =
    /^(.+?) ?\(?(?:in )?(bin(?:ary)?|₂|hex(?:adecimal)?|₁₆|decimal|₁₀)\)?$/.exec(text) ?? [];
  if (digits !== undefined && named !== undefined) {
    if (/^(d|₁₀)/.test(named)) return parseInteger('Your answer', digits, MAX_SCALAR_BITS);
    return read(digits, /^[b₂]/.test(named) ? 'bin' : 'hex');
  }
  // These two words are also hexadecimal digits.
  const plain = base === 'hex' ? text : text.replace(/^(\d+) (cc|add)$/, '$1');
  const whole = orProblem(() => read(plain));
  if (typeof whole === 'bigint') return whole;

  const [, number, words] =
    /^(0x[\da-f_]+(?= )|[\da-f]+(?= )|[^a-z]*\d|0b[01_]+) ?(\(?[\p{L}%×][\p{L}\s%²×()/·-]*)$/u.exec(plain) ??
    [];
  if (number === undefined || words === undefined) return read(plain);
  if (CHANGES_THE_NUMBER.test(words) || (base !== 'hex' && !/\d/.test(number))) throw notOneNumber();
  if (origins.includes('simulated') && unitOf(words.split(' ')[0] ?? '') !== undefined)
    throw new Refusal('answer', `Your answer is a count or a value, so it cannot be in ${words}.`);
  return read(number);
}

/** A bare number is in the unit in which the figure is shown. */
function isNear(text: string, shown: string): boolean {
  const [, first, divisor = '1', words = ''] =
    /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)(?: ?[/:] ?(\d+(?:\.\d+)?))?((?:\D|(?<=m\^?)2)*)$/.exec(
      text,
    ) ?? [];
  if (first === undefined) throw notOneNumber();
  const given = unitOf(words);
  if (given === undefined && CHANGES_THE_NUMBER.test(words)) throw notOneNumber();

  const shownUnit = shown.replace(/^\S+\s*/, '');
  const wanted = unitOf(shownUnit.toLowerCase());
  if (given && wanted && given.kind !== wanted.kind)
    throw new Refusal('answer', `That is another kind of unit. Give your answer in ${shownUnit}.`);
  const scale = given && wanted ? given.size / wanted.size : 1;
  const value = (scale * Number(first.replace(',', '.'))) / Number(divisor);
  const target = parseFloat(ungrouped(shown));
  return Math.abs(value - target) <= TOLERANCE * Math.abs(target) + Number.EPSILON;
}

/** As a figure writes a point. Text that is no point stays as it is. */
function pointIn(text: string): string {
  const unnamed = text.replace(/^(?![xy] ?=)(?:[^=]*[a-z][^=]*)= ?/, '');
  if (/^(?:(?:the )?point at )?(?:inf(?:inity)?|∞|o|𝒪)$/u.test(unnamed)) return 'infinity';
  const parts = unnamed
    .replace(/[()[\]]|\band\b/g, ' ')
    .replace(/([xy]) ?[=:] ?/g, '$1=')
    .split(/[\s,;]+/)
    .filter((part) => part !== '');
  const ordered = parts[0]?.startsWith('y=') ? parts.toReversed() : parts;
  const values = ordered.map((part) =>
    orProblem(() => parseInteger('answer', part.replace(/^[xy]=/, ''), MAX_SCALAR_BITS)),
  );
  return values.every((value) => typeof value === 'bigint') ? `(${values.join(', ')})` : text;
}

/** Whether a student's text gives this figure. Where a number is due, text that is not one number is refused. */
export function matches(typed: string, figure: Figure): boolean {
  if (typed.length > MAX_LENGTH) throw new Refusal('answer', `An answer may have ${MAX_LENGTH} characters.`);
  const text = typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=.) ?[.!?]$/, '')
    .toLowerCase();
  if (text === '') throw new Refusal('answer', 'Type your answer first.');
  if (figure.amount === undefined) return pointIn(text) === figure.text;
  const number = numberIn(text);
  if (number === '') throw notOneNumber();
  return typeof figure.amount === 'bigint'
    ? wholeNumberIn(number, figure) === figure.amount
    : isNear(number, figure.text);
}
