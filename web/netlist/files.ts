// The files that a user drops on the page or names on the command line, as one design.
import { type Fields, listAll, quote } from '../config/fields';
import { textOf } from '../config/fileText';
import { fieldsOfFile, MOST_VERILOG_BYTES } from '../config/ownDesign';
import { messageOf, Refusal } from '../math/refusal';
import { isTestBench, joinFiles, MOST_FILES, type SourceFile } from './source';

export interface GivenFile {
  readonly name: string;
  readonly size: number;
  readonly bytes: () => Promise<Uint8Array>;
}

export interface ReadFiles {
  /** `verilog`, and any choices that a saved file holds. */
  readonly fields: Fields;
  /** Of the files that make up the text. */
  readonly names: readonly string[];
  /** Says which files were set aside. */
  readonly notice?: string;
}

/** What lies beside the sources in a project's folder. */
const NOT_SOURCE =
  /\.(md|pdf|png|jpe?g|xdc|sdc|qsf|qpf|ucf|lpf|pcf|tcl|do|py|c|cpp|vcd|log|mem|hex|bak)$|(^|\/)makefile$/i;

export async function readDesignFiles(given: readonly GivenFile[]): Promise<ReadFiles> {
  const sources = given.length > 1 ? given.filter(({ name }) => !NOT_SOURCE.test(name)) : given;
  // UTF-16 takes two bytes a letter, and the text's own limit is checked later.
  if (
    sources.length > MOST_FILES ||
    sources.reduce((sum, { size }) => sum + size, 0) > 2 * MOST_VERILOG_BYTES
  )
    throw new Refusal(
      'verilog',
      `The files are too large: the limit is ${MOST_FILES} files and ${MOST_VERILOG_BYTES / 1024} KB.`,
    );
  const files = await Promise.all(
    sources.map(async ({ name, bytes }): Promise<SourceFile> => {
      try {
        return { name, text: await textOf(await bytes()) };
      } catch (error) {
        throw new Refusal('verilog', `${quote(name)} was not opened. ${messageOf(error)}`);
      }
    }),
  );
  const benches = files.every(isTestBench) ? [] : files.filter(isTestBench);
  const notices = [
    ...benches.map(({ name }) => `${quote(name)} (a test bench)`),
    ...given.filter((file) => !sources.includes(file)).map(({ name }) => `${quote(name)} (not Verilog)`),
  ];
  const kept = files.filter((file) => !benches.includes(file));
  return {
    fields: fieldsOfFile(joinFiles(kept)),
    names: kept.map(({ name }) => name),
    ...(notices.length > 0 && { notice: `Set aside: ${listAll(notices)}.` }),
  };
}
