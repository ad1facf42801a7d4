import { csvFormatRows } from 'd3-dsv';

export type Cell = string | number;
/** The first row holds the headings. */
export type Table = readonly (readonly Cell[])[];

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first. */
function inert(cell: Cell): string {
  const text = String(cell);
  return /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) && !/^[+-]?\d+$/.test(text) ? `'${text}` : text;
}

export function toCsv(table: Table): string {
  return `${BYTE_ORDER_MARK}${csvFormatRows(table.map((row) => row.map(inert)))}\n`;
}
