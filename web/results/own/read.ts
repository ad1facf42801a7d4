import { dsvFormat } from 'd3-dsv';
import { INVERSIONS, MACHINES } from '../../catalog/hardware';
import { type CostRecord, parseRecords } from '../../catalog/records';
import { listChoices, quote } from '../../config/fields';
import { messageOf, Refusal } from '../../math/refusal';
import { OWN_PREFIX } from '../entries';
import {
  areaUnitOf,
  columnOf,
  COUNTS,
  type DecimalMark,
  decimalMarkOf,
  type FileColumn,
  isAmbiguous,
  type Key,
  readFigure,
  TEXTS,
} from './cells';

export interface RawRow {
  /** As the user would count it: `Row 7` or `Item 3`. */
  readonly place: string;
  readonly cells: readonly (readonly [heading: string, value: unknown])[];
  readonly fault?: string;
}

export interface RawTable {
  readonly rows: readonly RawRow[];
  /** How to read 1.234 where nothing else in the file tells. */
  readonly mark?: DecimalMark;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_CHARACTERS = 20_000;

function isHeading(cells: readonly string[]): boolean {
  const keys = cells.map((cell) => columnOf(cell)?.key);
  return keys.includes('design') && keys.includes('bits');
}

function csvTable(text: string): RawTable {
  const start = text.slice(0, MOST_TITLE_CHARACTERS);
  const delimiter = DELIMITERS.find((each) => dsvFormat(each).parseRows(start).some(isHeading));
  if (delimiter === undefined) {
    throw new Refusal(
      'file',
      'No row has the headings “design” and “bits”. Add them, and save it as CSV in UTF-8 or as JSON.',
    );
  }
  const lines = dsvFormat(delimiter).parseRows(text);
  const first = lines.findIndex(isHeading);
  const headings = lines[first] ?? [];
  const rows = lines.flatMap((values, index): RawRow[] => {
    const isBlank = (cells: string[]): boolean => cells.every((cell) => cell.trim() === '');
    if (index <= first || isBlank(values) || isHeading(values)) return [];
    const fault = isBlank(values.slice(headings.length))
      ? undefined
      : `it has ${values.length} cells under ${headings.length} headings. Put quotes round any value that holds “${delimiter}”.`;
    return [
      {
        place: `Row ${index + 1}`,
        cells: headings.map((heading, column) => [heading, values[column]]),
        fault,
      },
    ];
  });
  return { rows, mark: delimiter === ',' ? '.' : undefined };
}

function jsonTable(text: string): RawTable {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal('file', `It starts like JSON but is not: ${messageOf(error)}`);
  }
  const items: unknown[] = Array.isArray(json)
    ? json
    : (Object.values(json as object).find(Array.isArray) ?? [json]);
  const rows = items.map((item, index): RawRow => {
    const place = `Item ${index + 1}`;
    const isObject = typeof item === 'object' && item !== null && !Array.isArray(item);
    return isObject
      ? { place, cells: Object.entries(item) }
      : { place, cells: [], fault: 'it is not an object with names and values.' };
  });
  return { rows };
}

export function tableOf(text: string): RawTable {
  const content = text.replace(/^\ufeff/, '');
  return /^\s*(\{|\[\s*[{\]["\d])/.test(content) ? jsonTable(content) : csvTable(content);
}

export interface OwnResults {
  readonly name: string;
  readonly records: readonly CostRecord[];
  /** One for each row that was left out. */
  readonly faults: readonly string[];
  readonly ignored: readonly string[];
}

export const MOST_MEGABYTES = 16;
const MOST_ROWS = 100_000;
const LONGEST_NAME = 60;
const [LEAST_FIGURE, MOST_FIGURE] = [1e-12, 1e15];
const KINDS: readonly string[] = [
  'multiplier',
  'divider',
  'adder',
  'core',
  'shell',
] satisfies CostRecord['kind'][];
const CHOICES: readonly (readonly [Key, readonly string[]])[] = [
  ['kind', KINDS],
  ['machine', MACHINES],
  ['inversion', INVERSIONS],
];
const MAY_BE_ZERO: readonly Key[] = ['dsps', 'blockRams', 'flipFlops'];
const SUMMARY = /^((grand |sub)?totals?|sum|mean|average):?$/;
const NOTHING = /^(|-|–|—|n\/?a|null|none)$/i;

const isAmong = (keys: readonly Key[], key: Key): boolean => keys.includes(key);

function readNumber(
  heading: string,
  value: unknown,
  { key, scale = 1 }: FileColumn,
  mark?: DecimalMark,
): number | undefined {
  const text = String(value).trim();
  const isCount = isAmong(COUNTS, key);
  // In a count, 1,234 and 1.234 can only be thousands.
  const usual = isCount && isAmbiguous(text) ? (text.includes(',') ? '.' : ',') : mark;
  const number = typeof value === 'number' ? value : readFigure(text, usual);
  const refuse = (fault: string): Refusal => new Refusal(key, `${heading} is ${quote(text)}, which ${fault}`);
  if (number === undefined && isAmbiguous(text))
    throw refuse(`could mean ${text.replace(/[.,]/, '')} or ${text.replace(',', '.')}0. Write one of those.`);
  if (number === undefined) throw refuse('is not a number. Put any unit in the heading.');
  if (number === 0 && isAmong(MAY_BE_ZERO, key)) return key === 'flipFlops' ? undefined : 0;
  if (number <= 0) throw refuse('is not above zero. Leave it empty if it is not known.');
  if (number < LEAST_FIGURE || number > MOST_FIGURE) throw refuse('is outside 10⁻¹² to 10¹⁵.');
  if (isCount && !Number.isInteger(number)) throw refuse('is not a whole number.');
  return number * scale;
}

function readText(heading: string, value: string, key: Key): string {
  // The apostrophe is what keeps a spreadsheet from running an exported name.
  const text = value.replace(/^'(?=[=+\-@])/, '');
  if (text.length > LONGEST_NAME)
    throw new Refusal(key, `${heading} is longer than ${LONGEST_NAME} characters.`);
  // A link lists a filter's values with commas between them.
  return key === 'target' || key === 'areaUnit' ? text : text.toLowerCase().replaceAll(',', ' ');
}

/** What only the synthesis flow writes. A whole core's link marks its cycles as those of a short check. */
function flowFieldsOf({ cells }: RawRow): Pick<CostRecord, 'provenance' | 'link'> {
  if (!cells.some(([heading]) => heading === 'provenance')) return {};
  try {
    const { provenance, link } = parseRecords(JSON.stringify([Object.fromEntries(cells)]), '')[0] ?? {};
    return { provenance, link };
  } catch {
    return {};
  }
}

function readRow(row: RawRow, usualTarget: string, mark?: DecimalMark): CostRecord {
  if (row.fault !== undefined) throw new Refusal('row', row.fault);
  const values: Partial<Record<Key, string | number>> = {};
  for (const [heading, value] of row.cells) {
    const column = columnOf(heading);
    const text = typeof value === 'string' ? value.normalize('NFKC').trim() : JSON.stringify(value ?? null);
    if (column === undefined || NOTHING.test(text) || values[column.key] !== undefined) continue;
    const { key, areaUnit } = column;
    values[key] = isAmong(TEXTS, key)
      ? readText(heading, text, key)
      : readNumber(heading, typeof value === 'number' ? value : text, column, mark);
    if (areaUnit !== undefined) values.areaUnit = areaUnit;
  }
  const { design, bits, area, mhz, timeNs, energyPj, muls, coords, target = usualTarget } = values;
  const { kind = muls === undefined && coords === undefined ? 'multiplier' : 'core' } = values;
  if (design === undefined || bits === undefined)
    throw new Refusal('row', `${design === undefined ? 'design' : 'bits'} is missing.`);
  if (SUMMARY.test(String(design))) throw new Refusal('design', 'it looks like a total, not a design.');
  for (const [key, choices] of CHOICES) {
    const value = values[key];
    if (value !== undefined && !choices.includes(String(value)))
      throw new Refusal(key, `${key} is ${quote(String(value))}. Use ${listChoices(choices)}.`);
  }
  if ((area ?? mhz ?? timeNs ?? energyPj) === undefined)
    throw new Refusal('row', 'it has no area, clock, time or energy.');
  const { areaUnit, scale = 1 } = areaUnitOf(String(values.areaUnit ?? 'units'));
  return {
    ...values,
    kind,
    target: OWN_PREFIX + String(target),
    origin: 'synthesised',
    ...(area !== undefined && { area: Number(area) * scale, areaUnit }),
    ...flowFieldsOf(row),
  } as CostRecord;
}

/** Keeps every good row. Throws a Refusal only when the file as a whole cannot be read. */
export function readOwnResults(text: string, name: string): OwnResults {
  const table = tableOf(text);
  if (table.rows.length === 0) throw new Refusal('file', 'It has no rows of results.');
  if (table.rows.length > MOST_ROWS) throw new Refusal('file', 'It has more than 100,000 rows. Split it.');
  const cells = table.rows.flatMap((row) => row.cells);
  const numbers = cells.flatMap(([heading, value]) => {
    const key = columnOf(heading)?.key;
    return typeof value === 'string' && key !== undefined && !isAmong(TEXTS, key) ? value : [];
  });
  const mark = decimalMarkOf(numbers) ?? table.mark;
  const usualTarget = name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME);

  const [records, faults]: [CostRecord[], string[]] = [[], []];
  const areaUnits = new Map<string, string>();
  for (const row of table.rows) {
    try {
      const record = readRow(row, usualTarget, mark);
      const peers = `${record.target} ${record.kind}`;
      const unit = areaUnits.get(peers) ?? record.areaUnit;
      if (record.area !== undefined && unit !== record.areaUnit)
        throw new Refusal(
          'areaUnit',
          `its area is in ${record.areaUnit}, and earlier ones in ${unit}. Give it another target.`,
        );
      if (record.area !== undefined && unit !== undefined) areaUnits.set(peers, unit);
      records.push(record);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`${row.place}: ${error.message}`);
    }
  }
  const headings = [...new Set(cells.map(([heading]) => heading.trim()))];
  const ignored = headings.filter(
    (heading) => !['', 'origin', 'provenance', 'link'].includes(heading) && !columnOf(heading),
  );
  return { name, records, faults, ignored };
}
