import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { moduleClosure } from '../web/catalog/rtl';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Line endings are normalised, so that a Windows checkout hashes like any other. */
function readSource(file: string): string {
  return readFileSync(path.join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');
}

/** Every RTL file by the name of its module or package, as a path from the project's root. */
export function rtlFiles(): Map<string, string> {
  const files = readdirSync(path.join(ROOT, 'rtl'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.sv'))
    .map((file) => `rtl/${file.replaceAll(path.sep, '/')}`);
  return new Map(files.map((file) => [path.basename(file, '.sv'), file]));
}

/** The files of these modules and of all that they use, each after its dependencies. */
export function rtlClosure(modules: readonly string[]): string[] {
  const known = rtlFiles();
  const fileOf = (module: string): string => {
    const file = known.get(module);
    if (file === undefined) throw new Error(`No file under rtl/ is named ${module}.sv`);
    return file;
  };
  const sourceOf = (word: string): string | undefined =>
    known.has(word) || modules.includes(word) ? readSource(fileOf(word)) : undefined;
  return moduleClosure(modules, sourceOf).map(fileOf);
}

/** Identifies what a generated file was made from: these files, and settings such as tool versions. */
export function sourceHash(files: readonly string[], settings: unknown): string {
  const contents = files.map((file) => [file, readSource(file)]);
  return createHash('sha256')
    .update(JSON.stringify([contents, settings]))
    .digest('hex')
    .slice(0, 16);
}
