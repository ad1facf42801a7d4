// Some cycles of a multiplier's trace, as on a worksheet. The student's ID draws the operands.
import * as z from 'zod/mini';
import { ALL_DESIGNS } from '../../../catalog/designs';
import { quote } from '../../../config/fields';
import { readMultiplierConfig } from '../../../config/multiplier';
import { MAX_SCALAR_BITS, parseInteger } from '../../../config/numbers';
import type { NumberBase } from '../../../config/numberText';
import { itemAt } from '../../../math/lists';
import { orProblem, Refusal } from '../../../math/refusal';
import type { ModelStore } from '../../../sim/models';
import { IDLE } from '../../../trace/reading';
import { readWorksheet, suitedBase } from '../../worksheet/options';
import { traceGenerator } from '../../worksheet/traceSheets';
import type { TraceVariant } from '../../worksheet/types';
import { plainText } from '../identity';
import type { Kind } from '../kind';
import { type Blank, list, type Markup, wholeBlank } from '../quiz/question';
import { el } from '../quiz/xml';

export const MOST_CYCLES = 18;
const MOST_BITS = 32;

const settings = z.object({
  /** The Multiplier page's keys, without the operands. */
  fields: z.record(z.string(), z.string()),
  cycles: z.int().check(z.gte(1), z.lte(MOST_CYCLES)),
});
export type TraceSettings = z.infer<typeof settings>;

export type TraceSheet = TraceVariant['sheet'] & { readonly base: NumberBase };

interface Cell {
  /** Its name in an answer. */
  readonly name: string;
  readonly place: string;
  readonly text: string;
}

export const cellName = (cycle: number, column: number): string => `${cycle}.${column}`;

async function draw(
  { fields, cycles }: TraceSettings,
  seed: number,
  models: ModelStore,
): Promise<{ readonly sheet: TraceSheet; readonly blanks: readonly Cell[] }> {
  const config = readMultiplierConfig(fields);
  if (config.operands.bits > MOST_BITS) {
    const message = `A trace to work out by hand may have ${MOST_BITS} bits, and this has ${config.operands.bits}. Choose a smaller field.`;
    throw new Refusal('poly' in fields ? 'poly' : 'p', message);
  }
  const { options } = readWorksheet({ ...fields, from: 'multiplier' });
  const variant = (await traceGenerator({ ...options, seed }, models)).next();
  if (variant?.kind !== 'trace') throw new Refusal('p', 'No operand has an inverse here. Choose a prime p.');
  const { sheet, key } = variant;
  // A register that only ever holds its operand would be points for copying.
  const held = sheet.columns.map((label, column) => {
    const texts = new Set(key.rows.map(({ cells }) => itemAt(cells, column)).filter((text) => text !== IDLE));
    return texts.size === 1 && sheet.givens.includes(`${label} = ${[...texts].join()}`);
  });
  const rows = sheet.rows.slice(0, cycles).map((row, at) => ({
    ...row,
    cells: row.cells.map((cell, column) =>
      held[column] ? itemAt(itemAt(key.rows, at).cells, column) : cell,
    ),
  }));
  const blanks = rows.flatMap(({ cycle, cells }, row) =>
    cells.flatMap((printed, column): Cell[] => {
      if (printed !== '') return [];
      const place = `${itemAt(sheet.columns, column)} in cycle ${cycle}`;
      return [{ name: cellName(cycle, column), place, text: itemAt(itemAt(key.rows, row).cells, column) }];
    }),
  );
  if (blanks.length === 0)
    throw new Refusal('cycles', 'These cycles leave nothing to fill in. Ask for more.');
  return { sheet: { ...sheet, rows, base: suitedBase(config) }, blanks };
}

function baseOf(text: string): NumberBase {
  if (/^-?0x/.test(text)) return 'hex';
  return /^-?0b/.test(text) ? 'bin' : 'dec';
}

const BARE = { dec: undefined, hex: /^(-?)([\da-f]+)$/, bin: /^(-?)([01]+)$/ };

function valueOf(text: string): bigint | undefined {
  const value = orProblem(() => parseInteger('answer', text, MAX_SCALAR_BITS));
  return typeof value === 'bigint' ? value : undefined;
}

/** Digits with no prefix are read in the base in which the model's trace writes this cell. */
export function cellMatches(typed: string, wanted: string): boolean {
  const [given, text] = [plainText(typed).toLowerCase(), plainText(wanted)];
  if (given === text || (/^[01]{2,}$/.test(text) && given === `0b${text}`)) return true;
  const base = baseOf(text);
  const [, sign, digits] = BARE[base]?.exec(given) ?? [];
  const value = valueOf(digits === undefined ? given : `${sign}${base === 'hex' ? '0x' : '0b'}${digits}`);
  return value !== undefined && value === valueOf(text);
}

function blankOf(wanted: string): Blank {
  const text = plainText(wanted);
  const value = valueOf(text);
  return value === undefined ? { accepted: [...new Set([text, wanted])] } : wholeBlank(value, baseOf(text));
}

const BASE_NAMES = { dec: 'decimal', hex: 'hexadecimal', bin: 'binary' };

export function traceTask({ rows, cycles, subject, base }: TraceSheet): string {
  const [first, last] = [itemAt(rows, 0).cycle, itemAt(rows, rows.length - 1).cycle];
  return [
    `${subject} takes ${cycles} cycles for this.`,
    `Fill in ${first === last ? `cycle ${first}` : `cycles ${first} to ${last}`}, in ${BASE_NAMES[base]}.`,
    first === 1 ? 'Cycle 0 loads the registers.' : `The registers of cycle ${first} are given.`,
    'A dash marks a value that is not in use. Bits and digits count from 0, the lowest.',
  ].join(' ');
}

export const trace: Kind<TraceSettings, undefined, TraceSheet> = {
  title: 'Trace prediction',
  settings,
  key: z.optional(z.never()),

  subject: ({ fields }) => ALL_DESIGNS.find(({ id }) => id === fields.design)?.title ?? 'A multiplier',

  variant: async (given, seed, { models }) => (await draw(given, seed, models)).sheet,

  async mark({ settings: given, seed }, answer, { models }) {
    const { sheet, blanks } = await draw(given, seed, models);
    const wrong = blanks.filter(({ name, text }) => !cellMatches(answer[name] ?? '', text));
    const right = blanks.length - wrong.length;
    const [first] = wrong;
    const slip = first
      ? ` The first wrong one is ${first.place}: gave ${quote(answer[first.name] ?? '')}, and the answer is ${first.text}.`
      : '';
    const detail = `For ${sheet.givens.join(', ')}: ${right} of ${blanks.length} values are right.${slip}`;
    return { share: right / blanks.length, detail };
  },

  async quiz({ settings: given, seed }, { models }) {
    const { sheet, blanks } = await draw(given, seed, models);
    const row = (tag: string, cells: readonly Markup[]): Markup =>
      el('tr', {}, ...cells.map((cell) => el<Markup>(tag, {}, cell)));
    const rows = sheet.rows.map(({ cycle, work, cells }) => {
      const values = cells.map((printed, column): Markup => {
        const blank = blanks.find(({ name }) => name === cellName(cycle, column));
        return blank ? { blank: blankOf(blank.text) } : printed;
      });
      return row('td', [String(cycle), work, ...values]);
    });
    const lines = sheet.algorithm.map(({ text, indent = 0 }) => '\u2003'.repeat(indent) + text);
    const head = el<Markup>('thead', {}, row('th', ['Cycle', 'Lines', ...sheet.columns]));
    return {
      body: [
        el('p', {}, traceTask(sheet)),
        el('p', {}, el('strong', {}, sheet.givens.join(', '))),
        list('ol', lines),
        list('ul', sheet.notes),
        el('table', {}, head, el('tbody', {}, ...rows)),
      ],
    };
  },
};
