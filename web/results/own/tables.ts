// Finds the tables in a file: CSV, JSON or a workbook. It reads no values.
import { greatest, max } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { textOf } from '../../config/fileText';
import { quote } from '../../config/fields';
import { messageOf, Refusal } from '../../math/refusal';
import { type DecimalMark, isNothing } from './cells';
import { columnOf } from './headings';
import { isWorkbook, readWorkbook, type Sheet, type SheetRow } from './workbook';

/** A file's text, or a workbook's sheets. */
export type Content = string | readonly Sheet[];

export async function contentOf(bytes: Uint8Array): Promise<Content> {
  return isWorkbook(bytes) ? readWorkbook(bytes) : textOf(bytes);
}

export interface RawRow {
  /** As the user would count it: `Row 7` or `Item 3`. */
  readonly place: string;
  readonly cells: readonly (readonly [heading: string, value: unknown])[];
  readonly fault?: string;
}

export interface RawTable {
  readonly rows: readonly RawRow[];
  readonly notices: readonly string[];
  /** How to read 1.234 where nothing else in the file tells. */
  readonly mark?: DecimalMark;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_CHARACTERS = 20_000;
const MOST_COLUMNS = 200;

const textsOf = (row: SheetRow): string[] => row.map((cell) => String(cell).trim());
/** A rule of dashes under the headings counts as empty. */
const isFilled = (text: string): boolean => !/^(:?[-=]{3,}:?)?$/.test(text);
const isNumeric = (text: string): boolean => /^[+-]?[.,]?\d/.test(text);

function knownCount(texts: readonly string[]): number {
  return new Set(texts.flatMap((text) => (isNumeric(text) ? [] : (columnOf(text)?.key ?? [])))).size;
}

function isKnownHeading(texts: readonly string[]): boolean {
  return knownCount(texts) > Math.max(1, texts.filter(isNumeric).length);
}

/** Headings that are not understood are an unbroken run of different words, above a row with numbers. */
function looksLikeHeading(rows: readonly string[][], index: number): boolean {
  const [above = [], texts = []] = [rows[index - 1], rows[index]];
  const words = texts.slice(texts.findIndex(isFilled), texts.findLastIndex(isFilled) + 1);
  const below = rows.slice(index + 1, index + 3).find((row) => row.some(isFilled));
  const least = above.filter(isFilled).length < 2 ? 2 : 3;
  return (
    new Set(words).size >= least &&
    !words.some((word) => isNumeric(word) || isNothing(word)) &&
    below?.some(isNumeric) === true
  );
}

/** The headings with the units from the row below them, if that is what it holds. */
function withUnitsRow(headings: readonly string[], below: readonly string[] = []): string[] | undefined {
  const joined = headings.map((heading, column) => `${heading} ${below[column] ?? ''}`.trim());
  const addsUnit = joined.some(
    (text, column) => headings[column] && below[column] && isFilled(below[column]) && columnOf(text),
  );
  return addsUnit && !below.some(isNumeric) ? joined : undefined;
}

/** Every column needs a name of its own, for the user to say what it means. */
function namesOf(headings: readonly string[]): string[] {
  return headings.map((heading, column) => {
    if (heading === '') return `Column ${column + 1}`;
    return headings.indexOf(heading) === column ? heading : `${heading} (column ${column + 1})`;
  });
}

/** Each row is read under the nearest headings above it. */
function sheetTable({ name, rows: values }: Sheet, delimiter?: string): RawTable {
  const lines = values.map(textsOf);
  const width = max(lines, (texts) => texts.findLastIndex(isFilled) + 1) ?? 0;
  if (width > MOST_COLUMNS)
    throw new Refusal('file', `It has more than ${MOST_COLUMNS} columns. Remove some.`);
  const placeOf = (index: number): string => (name === '' ? `Row ${index + 1}` : `${name}, row ${index + 1}`);
  const known = lines.findIndex(isKnownHeading);
  const first = known >= 0 ? known : lines.findIndex((_, index) => looksLikeHeading(lines, index));
  const [rows, notices]: [RawRow[], string[]] = [[], []];
  if (first > 0 && lines.slice(0, first).flat().some(isFilled))
    notices.push(`${placeOf(first)} has the first headings. What is above it was not read.`);

  let headings = namesOf(Array<string>(width).fill(''));
  for (let index = Math.max(first, 0); index < lines.length; index++) {
    const texts = lines[index] ?? [];
    if (!texts.some(isFilled)) continue;
    if (isKnownHeading(texts) || looksLikeHeading(lines, index)) {
      const joined = withUnitsRow(texts, lines[index + 1]);
      headings = namesOf(joined ?? texts);
      if (joined) index++;
      continue;
    }
    const fault = texts.slice(headings.length).some(isFilled)
      ? `it has ${texts.length} cells under ${headings.length} headings. Put quotes round any value that holds “${delimiter}”.`
      : undefined;
    const cells = headings.map((heading, column) => [heading, values[index]?.[column]] as const);
    rows.push({ place: placeOf(index), cells, fault });
  }
  return { rows, notices };
}

/** A parser would let a quote that is never closed swallow the rows below. Here it becomes part of its cell. */
function closeQuotes(text: string, delimiter: string, notices: string[]): string {
  const quoted = new RegExp(
    `(?<=^|[${delimiter}\\n]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\\n]|$)|("[^${delimiter}\\n]*))`,
    'g',
  );
  return text.replace(quoted, (_, closed: string | undefined, open: string) => {
    if (closed === undefined) {
      notices.push(`The quote in ${quote(open)} does not close its cell, so it was read as a letter.`);
      return `"${open.replaceAll('"', '""')}"`;
    }
    if (
      closed
        .split('\n')
        .some(
          (line, index) => index > 0 && line.split(delimiter).some((cell, at) => at > 0 && isNumeric(cell)),
        )
    )
      notices.push(`${quote(closed)} is one cell of several lines. If they are rows, remove its quotes.`);
    return closed;
  });
}

function csvTable(text: string): RawTable {
  const start = text.slice(0, MOST_TITLE_CHARACTERS);
  const rowsBy = (each: string): string[][] =>
    dsvFormat(each)
      .parseRows(closeQuotes(start, each, []))
      .map(textsOf);
  // The one that gives the most known headings, or failing that the most cells. Commas may be decimal, so they lose a tie.
  const merit = (rows: string[][]): number =>
    MOST_TITLE_CHARACTERS * Math.max(1, max(rows, knownCount) ?? 0) + rows.flat().length;
  const delimiter = greatest(DELIMITERS.toReversed(), (each) => merit(rowsBy(each))) ?? ',';
  const quoteNotices: string[] = [];
  const lines = dsvFormat(delimiter).parseRows(closeQuotes(text, delimiter, quoteNotices));
  const { rows, notices } = sheetTable({ name: '', rows: lines }, delimiter);
  return { rows, notices: [...notices, ...quoteNotices], mark: delimiter === ',' ? '.' : undefined };
}

function workbookTable(sheets: readonly Sheet[]): RawTable {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const known = filled.filter(({ rows }) => rows.some((row) => isKnownHeading(textsOf(row))));
  const read = known.length > 0 ? known : filled;
  const tables = read.map((sheet) => sheetTable(filled.length > 1 ? sheet : { ...sheet, name: '' }));
  const skipped = filled
    .filter((sheet) => !read.includes(sheet))
    .map(({ name }) => `The sheet ${quote(name)} was not read, as it has no row of known headings.`);
  return {
    rows: tables.flatMap(({ rows }) => rows),
    notices: [...tables.flatMap(({ notices }) => notices), ...skipped],
  };
}

function jsonTable(text: string): RawTable {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal('file', `It starts like JSON but is not: ${messageOf(error)}`);
  }
  const lists = Array.isArray(json) ? [json] : Object.values(json as object).filter(Array.isArray);
  const items: unknown[] = lists.length > 0 ? lists.flat() : [json];
  const rows = items.map((item, index): RawRow => {
    const place = `Item ${index + 1}`;
    const isObject = typeof item === 'object' && item !== null && !Array.isArray(item);
    return isObject
      ? { place, cells: Object.entries(item) }
      : { place, cells: [], fault: 'it is not an object with names and values.' };
  });
  return { rows, notices: [] };
}

export function tableOf(content: Content): RawTable {
  if (typeof content !== 'string') return workbookTable(content);
  const text = content.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return /^\s*(\{|\[\s*[{\]["\d])/.test(text) ? jsonTable(text) : csvTable(text);
}
