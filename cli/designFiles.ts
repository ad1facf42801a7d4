// A user's design as a command names it: its files, its `--set` options, and places in its text.
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Fields, listChoices, quote } from '../web/config/fields';
import { CHOICE_KEYS, isChoiceKey } from '../web/config/ownDesign';
import { type Finding, Refusal } from '../web/math/refusal';
import { type GivenFile, readDesignFiles, type ReadFiles } from '../web/netlist/files';
import { splitFiles } from '../web/netlist/source';
import { UsageError } from './context';

/** `others` are the keys that the command takes besides those of the connection. */
export function settingsOf(pairs: readonly string[], others: readonly string[] = []): Fields {
  const settings = pairs.map((pair) => {
    const [, key = '', value = ''] = /^\s*(.*?)\s*=(.*)$/.exec(pair) ?? [];
    if (others.includes(key) || isChoiceKey(key)) return [key, value] as const;
    const keys = listChoices([...others, 'port.NAME', ...Object.keys(CHOICE_KEYS)]);
    throw new UsageError(`--set takes KEY=VALUE, not ${quote(pair)}. The key is ${keys}.`);
  });
  return Object.fromEntries(settings);
}

export async function readNamedFiles(names: readonly string[], folder = ''): Promise<ReadFiles> {
  async function fileAt(name: string): Promise<GivenFile> {
    const file = path.resolve(folder, name);
    const stats = await stat(file).catch(() => undefined);
    if (stats?.isFile()) return { name, size: stats.size, bytes: () => readFile(file) };
    throw new Refusal(
      'file',
      `${quote(name)} is not a file. Name each Verilog file, or use a pattern such as rtl/*.v.`,
    );
  }
  return readDesignFiles(await Promise.all([...new Set(names)].map(fileAt)));
}

export interface Located {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** The text joins the files, so a place in it is given back as a file and a line. */
export function located({ message, place }: Finding, read: ReadFiles | undefined): Located {
  const file = splitFiles(read?.fields.verilog ?? '').findLast(({ line }) => line <= (place?.line ?? 0));
  if (!read || !place || !file) return { message };
  // A lone file's own lines are those of the text, whatever headings it holds.
  const isAlone = read.names.length === 1 || file.name === '';
  return {
    message,
    file: isAlone ? read.names[0] : file.name,
    line: isAlone ? place.line : place.line - file.line + 1,
    column: place.column,
  };
}
