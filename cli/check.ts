// `fieldscope check`: connects and checks one Verilog design, as the page does.
import { readFile, stat } from 'node:fs/promises';
import { type Fields, listChoices, quote } from '../web/config/fields';
import { readKey } from '../web/config/keys';
import { CHOICE_KEYS, isChoiceKey, readOwnDesign, roleText } from '../web/config/ownDesign';
import { TRIAL_KEYS } from '../web/config/ownUnit';
import { type Finding, messageOf, type Problem, Refusal } from '../web/math/refusal';
import { type GivenFile, readDesignFiles } from '../web/netlist/files';
import { splitFiles } from '../web/netlist/source';
import type { Failure } from '../web/sim/own/failure';
import { type OpenDesign, openDesign } from '../web/sim/own/open';
import { judgeDesign } from '../web/sim/own/verdict';
import { type Context, EXIT, jsonLine, modelsOf, UsageError } from './context';

function settingsOf(pairs: readonly string[]): Fields {
  const settings = pairs.map((pair) => {
    const [, key = '', value = ''] = /^\s*(.*?)\s*=(.*)$/.exec(pair) ?? [];
    if (key === 'bits' || isChoiceKey(key)) return [key, value] as const;
    const keys = listChoices(['bits', 'port.NAME', ...Object.keys(CHOICE_KEYS)]);
    throw new UsageError(`--set takes KEY=VALUE, not ${quote(pair)}. The key is ${keys}.`);
  });
  return Object.fromEntries(settings);
}

async function fileAt(name: string): Promise<GivenFile> {
  const stats = await stat(name).catch(() => undefined);
  if (!stats?.isFile())
    throw new Refusal(
      'file',
      `${quote(name)} is not a file. Name each Verilog file, or use a pattern such as rtl/*.v.`,
    );
  return { name, size: stats.size, bytes: () => readFile(name) };
}

/** The text joins the files, so a place in it is given back as a file and a line. */
function located({ message, place }: Finding, verilog: string, names: readonly string[]): object {
  const file = splitFiles(verilog).findLast(({ line }) => line <= (place?.line ?? 0));
  if (!place || !file) return { message };
  // A lone file's own lines are those of the text, whatever headings it holds.
  const isAlone = names.length === 1 || file.name === '';
  return {
    message,
    file: isAlone ? names[0] : file.name,
    line: isAlone ? place.line : place.line - file.line + 1,
    column: place.column,
  };
}

function connectionOf({ connection }: OpenDesign): object {
  const { roles, startStyle, doneStyle, operator, moduli, resultBits, lazy } = connection;
  const ports = Object.fromEntries([...roles].map(([port, role]) => [port, roleText(role)]));
  return { ports, startStyle, doneStyle, operator, moduli, resultBits, below: lazy ? '2p' : 'p' };
}

function counterexampleOf({ trial: { p, x, y, after, powerUp }, got, want, width }: Failure): object {
  return { p, x, y, got: got ?? null, want, after, powerUp, bits: width };
}

/** Prints one line of JSON. */
export async function checkFiles(
  names: readonly string[],
  pairs: readonly string[],
  context: Context,
): Promise<number> {
  if (names.length === 0) throw new UsageError('check needs the Verilog files of one design.');
  const settings = settingsOf(pairs);
  const models = modelsOf(context);
  let verilog = '';
  let sources = names;
  const at = (finding: Finding): object => located(finding, verilog, sources);
  try {
    const read = await readDesignFiles(await Promise.all([...new Set(names)].map(fileAt)));
    const own = readOwnDesign({ ...read.fields, ...settings });
    [verilog, sources] = [own.verilog, read.names];
    const design = await openDesign(own, await models.yosys(), readKey(TRIAL_KEYS, settings, 'bits'));
    const { failure, latency, gap, widest, proof, counts } = await judgeDesign(design, () => models.yosys());
    // A design that never finished has not been driven.
    if (failure && !latency)
      throw Refusal.of({ field: 'verilog', message: failure.message, place: failure.place });
    const notices = [...(read.notice ? [{ message: read.notice }] : []), ...design.warnings].map(
      (finding) => ({ field: 'verilog', ...at(finding) }),
    );
    context.print(
      jsonLine({
        ok: true,
        correct: !failure,
        rBits: design.connection.rBits,
        latency,
        ...(failure && { counterexample: counterexampleOf(failure), ...at(failure) }),
        top: design.netlist.top,
        bits: design.connection.bits,
        widestBits: widest ?? null,
        operations: Object.values(counts).reduce((sum, count) => sum + count, 0),
        proof: proof?.kind ?? 'skipped',
        ...(proof?.kind === 'skipped' && { proofSkipped: proof.reason }),
        connection: { ...connectionOf(design), gap },
        ...(notices.length > 0 && { notices }),
      }),
    );
    return failure ? EXIT.failed : EXIT.ok;
  } catch (error) {
    const problem: Problem =
      error instanceof Refusal ? error.problem : { field: 'internal', message: messageOf(error) };
    const others = problem.others?.length ? problem.others.map(at) : undefined;
    context.print(jsonLine({ ok: false, correct: false, field: problem.field, ...at(problem), others }));
    return EXIT.failed;
  }
}
