import { type Fields, parseChoice } from '../../config/fields';
import { formatLink, type Link } from '../../config/link';
import { readMultiplierConfig } from '../../config/multiplier';
import { parseCount } from '../../config/numbers';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { type ExportPage, PAGE_FORMATS } from '../../export/formats';
import { Refusal } from '../../math/refusal';
import { readSource, type Source } from './source';

export const MOST_VARIANTS = 300;
const MOST_SEED = 999_999_999;
const LONGEST_TITLE = 60;
const SOURCE_PAGES = Object.keys(PAGE_FORMATS) as ExportPage[];

/** All that decides what the sheets ask. */
export interface Order {
  readonly source: Source;
  readonly count: number;
  readonly seed: number;
  /** For a trace: the cycle of its first row, and how it writes numbers. Both default to what suits the field. */
  readonly first?: number;
  readonly base?: NumberBase;
  /** For a schedule: its one block. Without it, the loop's blocks take turns. */
  readonly block?: string;
  /** For a schedule: whether the multiplier count varies too. */
  readonly variesMuls: boolean;
}

export interface Worksheet {
  readonly order: Order;
  readonly title: string;
  readonly show: 'sheets' | 'key';
}

function readWindow({ first = '', base }: Fields, source: Source): Pick<Order, 'first' | 'base'> {
  const { design, operands } = readMultiplierConfig(source.fields);
  const last = design.latency(operands.bits, operands.chunk) - 1;
  return {
    first: first.trim() === '' ? undefined : parseCount('first', first, 1, last),
    base: base === undefined ? undefined : parseChoice('base', base, NUMBER_BASES),
  };
}

/** Throws a Refusal that names the key at fault. */
export function readWorksheet(fields: Fields): Worksheet {
  const { from = 'multiplier', count = '4', seed = '1', title = '', show = 'sheets', vary = 'muls' } = fields;
  const numbers = {
    count: parseCount('count', count, 1, MOST_VARIANTS),
    seed: parseCount('seed', seed, 0, MOST_SEED),
  };
  if (title.length > LONGEST_TITLE) {
    const message = `The title has ${title.length} characters, and the limit is ${LONGEST_TITLE}. Shorten it.`;
    throw new Refusal('title', message);
  }
  const source = readSource(parseChoice('from', from, SOURCE_PAGES), fields);
  const particulars =
    source.page === 'multiplier' ? readWindow(fields, source) : { block: fields.block || undefined };
  const variesMuls = parseChoice('vary', vary, ['muls', 'inputs']) === 'muls';
  return {
    order: { source, ...numbers, ...particulars, variesMuls },
    title,
    show: parseChoice('show', show, ['sheets', 'key']),
  };
}

export function worksheetFields({ order, title, show }: Worksheet): Fields {
  const { source, count, seed, first, base, block, variesMuls } = order;
  return {
    from: source.page,
    count: String(count),
    seed: String(seed),
    show,
    ...(title !== '' && { title }),
    ...(first !== undefined && { first: String(first) }),
    ...(base && { base }),
    ...(block !== undefined && { block }),
    ...(source.page !== 'multiplier' && { vary: variesMuls ? 'muls' : 'inputs' }),
    ...source.fields,
  };
}

/** The whole link for these keys. Throws a Refusal if they are wrong, or too long for a link. */
export function checkedLink(fields: Fields): Link {
  const written = worksheetFields(readWorksheet(fields));
  formatLink('worksheet', written);
  return { page: 'worksheet', fields: written };
}
