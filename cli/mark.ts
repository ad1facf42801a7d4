import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { quantity } from '../web/config/numberText';
import type { Assignment } from '../web/course/assignment/files';
import { gradebookTable, markClass } from '../web/course/assignment/gradebook';
import { type Incoming, receiveAll } from '../web/course/assignment/inbox';
import { servicesOn } from '../web/course/assignment/service';
import { toCsv } from '../web/export/csv';
import { messageOf, Refusal } from '../web/math/refusal';
import { type Context, EXIT, modelsOf, UsageError } from './context';
import { readRecords } from './data';

function unreadable(error: unknown): never {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  throw new Refusal(
    'file',
    isMissing ? 'There is no such file.' : `It could not be read: ${messageOf(error)}`,
  );
}

/** A folder stands for the files in it, at any depth. */
async function filesAt(name: string, isNamed = true): Promise<Incoming[]> {
  const found = await stat(name).catch(() => undefined);
  if (!found?.isDirectory())
    return [{ name, size: found?.size ?? 0, read: () => readFile(name).catch(unreadable) }];
  if (!isNamed) return [];
  const files: Incoming[] = [];
  for (const entry of await readdir(name, { recursive: true }))
    files.push(...(await filesAt(path.join(name, entry), false)));
  return files;
}

async function readAssignment(name: string): Promise<Assignment> {
  const remedy = 'Give the marking copy first, which the Assignments page saves under Build.';
  if (name.includes('#/assignment')) throw new Error(`The students’ link holds no keys. ${remedy}`);
  const received = await receiveAll(await filesAt(name));
  const [file] = received;
  if (file === undefined || received.length > 1) throw new Error(`${name} is not one file. ${remedy}`);
  if (file.type === 'assignment') return file.content;
  throw new Error(
    file.type === 'unread'
      ? `${name}: ${file.fault}`
      : `${name} is a ${file.type}, which holds no keys. ${remedy}`,
  );
}

/** The gradebook goes to standard output, and all else to standard error. */
export async function markFiles([first, ...others]: readonly string[], context: Context): Promise<number> {
  if (first === undefined || others.length === 0)
    throw new UsageError('mark needs the assignment’s marking copy, and then the submissions.');
  const assignment = await readAssignment(first);
  const files: Incoming[] = [];
  for (const name of others) files.push(...(await filesAt(name)));
  const services = servicesOn(modelsOf(context), () => readRecords(context.appDir));
  const gradebook = await markClass(assignment, await receiveAll(files), services);
  const { rows, questions, skipped } = gradebook;

  context.output().write(toCsv(gradebookTable(gradebook)));
  for (const { file, reason } of skipped) context.warn(`Not marked: ${file}: ${reason}`);
  for (const { id, notes } of rows)
    for (const note of notes) context.warn(`Look at ${id}: ${note.replace(/\p{Cc}/gu, ' ')}`);
  context.warn(`Marked ${quantity(rows.length, 'student')}.`);
  for (const { label, title, share, missed } of rows.length > 0 ? questions : [])
    context.warn(`${label}: missed by ${missed}, mean ${Math.round(100 * share)} %. ${title}`);
  return rows.length > 0 && skipped.every(({ isDuplicate }) => isDuplicate) ? EXIT.ok : EXIT.failed;
}
