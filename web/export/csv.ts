import { csvFormatRows } from 'd3-dsv';

export type Cell = string | number;
/** The first row holds the headings. */
export type Table = readonly (readonly Cell[])[];

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const WHOLE_NUMBER = /^[+-]?\d+$/;
/** A spreadsheet drops leading zeros, and rounds past 15 digits. */
const ALTERED_NUMBER = /^[+-]?(0\d|\d{16})/;

/** An apostrophe in front makes a spreadsheet leave text alone that it would otherwise run or alter. */
export function needsApostrophe(text: string): boolean {
  return (WHOLE_NUMBER.test(text) ? ALTERED_NUMBER : FORMULA).test(text);
}

function inert(cell: Cell): string {
  return typeof cell === 'string' && needsApostrophe(cell) ? `'${cell}` : String(cell);
}

export function toCsv(table: Table): string {
  return `${BYTE_ORDER_MARK}${csvFormatRows(table.map((row) => row.map(inert)))}\n`;
}
