// The Multiplier page's link for a user's own design. What its operands may be is known only once Yosys has read it.
import { ALL_DESIGNS } from '../catalog/designs';
import { bitLength } from '../math/field';
import { Refusal } from '../math/refusal';
import { type Fields, quote } from './fields';
import { choice, codec, count, keyTable, natural, readKeys, text, type Values, writeKeys } from './keys';
import { VIEW_KEYS } from './multiplierLink';
import type { Reader } from './notices';
import { formatNumber, MAX_FIELD_BITS, MIN_FIELD_BITS, parseNatural } from './numbers';
import { BASE_KEYS } from './numberText';
import { OWN, OWN_KEYS, type OwnDesign, ownDesignFields, readOwnDesign } from './ownDesign';

/** A lazy operand or a polynomial has one bit more than the field. */
const MOST_BITS = MAX_FIELD_BITS + 1;
const MOST_EARLIER = 8;

export interface Operation {
  readonly p: bigint;
  readonly x: bigint;
  readonly y: bigint;
}

function parseEarlier(name: string, given: string): readonly Operation[] {
  const triples = given.split('/').map((triple) => triple.split(','));
  if (triples.length > MOST_EARLIER || triples.some(({ length }) => length !== 3)) {
    const message = `${name} must be up to ${MOST_EARLIER} operations, each p,x,y, with / between them, not ${quote(given)}.`;
    throw new Refusal(name, message);
  }
  return triples.map((triple) => {
    const [p = 0n, x = 0n, y = 0n] = triple.map((number) => parseNatural(name, number, MOST_BITS));
    return { p, x, y };
  });
}

function earlierText(operations: readonly Operation[]): string {
  return operations.map(({ p, x, y }) => [p, x, y].map(formatNumber).join()).join('/');
}

export const TRIAL_KEYS = keyTable({
  design: ['Design', choice([OWN])],
  p: ['Modulus p', natural(MOST_BITS), 'field'],
  x: ['x', natural(MOST_BITS), 'field'],
  y: ['y', natural(MOST_BITS), 'field'],
  bits: ['Length n', count(MIN_FIELD_BITS, MAX_FIELD_BITS), 'field'],
  after: ['Earlier operations', codec(parseEarlier, earlierText)],
  powerUp: ['Seed of the power-up state', count(1, 2 ** 31)],
  versus: ['Compare with', choice(ALL_DESIGNS.map(({ id }) => id))],
});

/** An operand that is left out is chosen to suit the design, and without `bits` the design is read as it is written. */
export interface OwnUnit extends Values<typeof TRIAL_KEYS> {
  readonly own: OwnDesign;
}

export const OWN_UNIT_READER: Reader<OwnUnit> = {
  settingKeys: { ...TRIAL_KEYS, ...OWN_KEYS },
  read: (fields) => ({ ...readKeys(TRIAL_KEYS, fields), design: OWN, own: readOwnDesign(fields) }),
  write: (unit): Fields => ({ ...writeKeys(TRIAL_KEYS, unit), ...ownDesignFields(unit.own) }),
  bitsOf: ({ p = '251' }) => bitLength(parseNatural('p', p, MOST_BITS)),
};

export function trialFields(trial: Values<typeof TRIAL_KEYS>): Fields {
  return writeKeys(TRIAL_KEYS, trial);
}

export const OWN_VIEW_KEYS = {
  t: VIEW_KEYS.t,
  enlarge: VIEW_KEYS.enlarge,
  ...keyTable({
    tab: ['Views of the design', choice(['check', 'connect', 'trace', 'waveform', 'schematic', 'cost'])],
    signals: ['Signals', codec((_, given): readonly string[] => given.split(','))],
    cone: ['Logic on show', text],
  }),
  ...BASE_KEYS,
};

export type OwnView = Values<typeof OWN_VIEW_KEYS>;
