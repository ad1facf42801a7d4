// `fieldscope check`: connects and checks one Verilog design, as the page does.
import { readKey } from '../web/config/keys';
import { readOwnDesign, roleText } from '../web/config/ownDesign';
import { TRIAL_KEYS } from '../web/config/ownUnit';
import { type Finding, messageOf, type Problem, Refusal } from '../web/math/refusal';
import type { ReadFiles } from '../web/netlist/files';
import type { Failure } from '../web/sim/own/failure';
import { type OpenDesign, openDesign } from '../web/sim/own/open';
import { judgeDesign } from '../web/sim/own/verdict';
import { type Context, EXIT, jsonLine, modelsOf, UsageError } from './context';
import { located, readNamedFiles, settingsOf } from './designFiles';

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
  const settings = settingsOf(pairs, ['bits']);
  const models = modelsOf(context);
  let read: ReadFiles | undefined;
  const at = (finding: Finding): object => located(finding, read);
  try {
    read = await readNamedFiles(names);
    const own = readOwnDesign({ ...read.fields, ...settings });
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
