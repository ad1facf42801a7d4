import { listChoices, quote } from '../../config/fields';
import { refusalAt } from './scope';

export interface Entry {
  readonly key: string;
  readonly text: string;
  readonly line: number;
}

/** Reads `key: text` lines, as in a lesson's heading and its questions. An indented line carries on the last. */
export function readEntries(block: string, firstLine: number, keys: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (const [index, row] of block.split('\n').entries()) {
    if (row.trim() === '') continue;
    const last = /^\s/.test(row) ? entries.pop() : undefined;
    const [, key = '', text = ''] = /^(\w+):(.*)$/.exec(row) ?? [];
    const line = firstLine + index;
    if (last !== undefined) entries.push({ ...last, text: `${last.text} ${row.trim()}` });
    else if (keys.includes(key)) entries.push({ key, text: text.trim(), line });
    else throw refusalAt(line, `${quote(row)} must start with ${listChoices(keys)}, and then a colon.`);
  }
  return entries;
}

export function soleEntry(entries: readonly Entry[], key: string): Entry | undefined {
  const [entry, second] = entries.filter((each) => each.key === key);
  if (second !== undefined) throw refusalAt(second.line, `“${key}:” is given twice. Remove one.`);
  return entry?.text === '' ? undefined : entry;
}
