// What ties a sheet to its key, and the keys as a table.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cell, Table } from '../../export/csv';
import type { Batch, Variant } from './types';

/** Without those that look alike. There are 32, so a byte picks evenly. */
const CODE_LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const CODE_LENGTH = 4;

/** Printed on a sheet and on its key. It is a hash of what the sheet shows, so it tells a student nothing more. */
export function codeOf({ kind, sheet }: Variant): string {
  const task = kind === 'trace' ? sheet.rows.map(({ cycle }) => cycle) : [sheet.operations, sheet.units];
  const hash = sha256(utf8ToBytes(JSON.stringify([sheet.subject, sheet.givens, task])));
  const letters = Array.from(
    hash.subarray(0, CODE_LENGTH),
    (byte) => CODE_LETTERS[byte % CODE_LETTERS.length],
  );
  // With a letter in front, no spreadsheet reads a code such as 2E45 as a number.
  return `S-${letters.join('')}`;
}

function headingsOf({ kind, sheet }: Variant): string[] {
  if (kind === 'trace') return ['cycle', ...sheet.columns, 'result'];
  return ['units', 'id', 'operation', 'unit', 'start', 'end', 'value', 'length', 'lower_bound'];
}

function rowsOf({ kind, sheet, key }: Variant): Cell[][] {
  if (kind === 'trace') return key.rows.map(({ cycle, cells }) => [cycle, ...cells, key.result]);
  return key.operations.map(({ unit, start, end, value }, id) => [
    sheet.units,
    id,
    sheet.operations[id] ?? '',
    unit,
    start,
    end,
    sheet.arithmetic === undefined ? '' : value,
    key.cycles,
    key.lowerBound,
  ]);
}

/** A row for each cycle of a trace, or each operation of a schedule, in every variant. */
export function answerTable({ seed, variants }: Batch): Table {
  const rows = variants.flatMap((variant, index) => {
    const which = [index + 1, codeOf(variant), seed, variant.sheet.subject, variant.sheet.givens.join('; ')];
    return rowsOf(variant).map((row) => [...which, ...row]);
  });
  return [
    ['variant', 'code', 'seed', 'subject', 'given', ...variants.slice(0, 1).flatMap(headingsOf)],
    ...rows,
  ];
}
