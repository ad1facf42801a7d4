import { writeFile } from 'node:fs/promises';
import { listChoices, quote } from '../web/config/fields';
import { exportFile } from '../web/export';
import type { Format } from '../web/export/formats';
import { RANGE_LIMITS } from '../web/export/range';
import { BUILT_IN_SOURCES } from '../web/export/sources';
import { EXIT, modelsOf, readLink, UsageError, writeFailure, type Context } from './context';
import { readRecords } from './data';

type Options = Readonly<Partial<Record<'as' | 'output' | 'table' | 'from' | 'to', string>>>;

const STANDARD_OUTPUT = '-';
const KINDS = ['vcd', 'csv', 'latex', 'bundle'] as const;
const TABLES = ['trace', 'schedule', 'power'] as const;

function choose<Choice extends string>(
  option: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text?.toLowerCase());
  if (choice !== undefined) return choice;
  const fault = text === undefined ? `export needs --${option}` : `Unknown --${option} ${quote(text)}`;
  throw new UsageError(`${fault}. Choose ${listChoices(choices)}.`);
}

function formatOf(options: Options): Format {
  const kind = choose('as', options.as, KINDS);
  if (options.table !== undefined && kind !== 'csv') throw new UsageError('--table goes only with --as csv.');
  const format = kind === 'csv' ? choose('table', options.table ?? 'trace', TABLES) : kind;
  for (const option of ['from', 'to'] as const) {
    if (options[option] !== undefined && !(format in RANGE_LIMITS))
      throw new UsageError(`--${option} goes only with --as vcd or --table power.`);
  }
  return format;
}

export async function exportLink(
  operands: readonly string[],
  options: Options,
  context: Context,
): Promise<number> {
  const [text, ...others] = operands;
  if (text === undefined || others.length > 0) {
    throw new UsageError("export needs one link. Put it in quotes, like '#/core?k=45'.");
  }
  const format = formatOf(options);
  const { output, from, to } = options;
  if (!output) throw new UsageError('export needs -o and the file to write, or - for standard output.');
  if (output === STANDARD_OUTPUT && format === 'bundle' && context.output().isTTY)
    throw new UsageError('A bundle is a zip, which a terminal cannot show. Give -o a file, or add a pipe.');
  const link = await readLink(text);
  const models = modelsOf(context);
  const { bytes, extent } = await exportFile({ link, format, from, to }, models, BUILT_IN_SOURCES, () =>
    readRecords(context.appDir),
  );
  if (output === STANDARD_OUTPUT) {
    context.output().write(bytes);
    if (extent !== undefined) context.warn(`The output holds ${extent}.`);
    return EXIT.ok;
  }
  await writeFile(output, bytes).catch((error: unknown) => {
    throw new Error(writeFailure(quote(output), error), { cause: error });
  });
  context.warn(`Wrote ${output}${extent === undefined ? '' : `: ${extent}`}.`);
  return EXIT.ok;
}
