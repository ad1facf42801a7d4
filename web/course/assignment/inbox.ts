// Reads the files that a class hands in, loose or in the ZIP that a course platform makes of them.
import { unzipSync } from 'fflate';
import { textOf } from '../../config/fileText';
import { type Problem, Refusal } from '../../math/refusal';
import { type Document, LIMITS, readDocument } from './files';

/** A file that is not read until its size has been checked. */
export interface Incoming {
  readonly name: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

/** What a file held, or why it could not be read. */
export type Received = { readonly name: string } & (
  Document | { readonly type: 'unread'; readonly fault: string }
);

const MEGABYTE = 1024 * 1024;
const MOST_ARCHIVE_BYTES = 200 * MEGABYTE;
const MOST_ENTRIES = 5000;
/** A student may zip the file, and the platform then zips them all. */
const MOST_DEPTH = 2;

const isArchive = (name: string): boolean => /\.zip$/i.test(name);
/** What operating systems leave in folders. */
export const isClutter = (path: string): boolean =>
  /(^|[/\\])(__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(path);

function checkSize({ name, size }: Pick<Incoming, 'name' | 'size'>): void {
  const most = isArchive(name) ? MOST_ARCHIVE_BYTES : LIMITS.bytes;
  if (size > most) throw new Refusal('file', `It is larger than ${most / MEGABYTE} MB, the limit.`);
}

/** What an archive and those inside it may still unpack. */
interface Allowance {
  bytes: number;
  entries: number;
}

function entriesOf(archive: Uint8Array, allowance: Allowance): Incoming[] {
  const sizes = new Map<string, number>();
  const tooMuch = `It holds more than ${MOST_ENTRIES} files or ${MOST_ARCHIVE_BYTES / MEGABYTE} MB. Split it.`;
  try {
    const contents = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (/[/\\]$/.test(name) || isClutter(name)) return false;
        sizes.set(name, originalSize);
        const isWanted = isArchive(name) || originalSize <= LIMITS.bytes;
        allowance.bytes -= isWanted ? originalSize : 0;
        if (--allowance.entries < 0 || allowance.bytes < 0) throw new Refusal('file', tooMuch);
        return isWanted;
      },
    });
    return [...sizes].map(([name, size]) => ({
      name,
      size,
      read: () => Promise.resolve(contents[name] ?? new Uint8Array()),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'file',
      'It is damaged, has a password, or is not a ZIP. Unpack it, and give its files.',
    );
  }
}

async function receive(file: Incoming, depth: number, allowance: Allowance): Promise<Received[]> {
  // A name is printed in terminals, which would obey its control characters.
  const name = file.name.replace(/[\p{Cc}\p{Cf}]/gu, '');
  try {
    checkSize(file);
    const bytes = await file.read();
    if (!isArchive(name)) return [{ name, ...readDocument(await textOf(bytes)) }];
    if (depth === MOST_DEPTH) throw new Refusal('file', 'It lies too deep in other ZIPs. Unpack it.');
    const entries = entriesOf(bytes, allowance);
    if (entries.length === 0) throw new Refusal('file', 'It is empty.');
    const received: Received[] = [];
    for (const entry of entries)
      received.push(...(await receive({ ...entry, name: `${name}/${entry.name}` }, depth + 1, allowance)));
    return received;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ name, type: 'unread', fault: faultText(error.problem) }];
  }
}

/** To save a PDF as UTF-8, as a lesson's author is told to, would not help here. */
function faultText({ message }: Problem): string {
  return message.startsWith('It is not plain text')
    ? 'It is not one of Fieldscope’s assignment files.'
    : message;
}

export async function receiveAll(files: readonly Incoming[]): Promise<Received[]> {
  const received: Received[] = [];
  for (const file of files.filter(({ name }) => !isClutter(name)))
    received.push(...(await receive(file, 0, { bytes: MOST_ARCHIVE_BYTES, entries: MOST_ENTRIES })));
  return received;
}
