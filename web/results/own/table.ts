import { dsvFormat } from 'd3-dsv';
import { messageOf, Refusal } from '../../math/refusal';
import { columnOf } from './columns';
import type { DecimalMark } from './figures';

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
