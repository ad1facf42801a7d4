// `npm run synth -- --rtl FILE…`: checks a user's design, and writes its records to a file of their own.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Located, located, readNamedFiles, settingsOf } from '../../cli/designFiles';
import { ROOT } from '../../wasm/sources';
import { type CostRecord, parseRecords } from '../../web/catalog/records';
import { parseChoice } from '../../web/config/fields';
import { MAX_FIELD_BITS, parseCount } from '../../web/config/numbers';
import { type OwnDesign, readOwnDesign, roleText } from '../../web/config/ownDesign';
import { type Finding, Refusal } from '../../web/math/refusal';
import { hasOneClock, OTHER_CLOCKS } from '../../web/sim/own/cost';
import { type OpenDesign, openDesign } from '../../web/sim/own/open';
import { judgeDesign } from '../../web/sim/own/verdict';
import { SynthesisError } from '../job';
import { libraryOf, type Options } from '../options';
import { runWithProgress } from '../progress';
import { writeRecordFile } from '../store';
import { nativeYosys } from '../tools';
import { OWN_TARGETS, ownJob } from './jobs';

/** npm runs a script in the project's folder, wherever it was typed. */
function typedPath(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? '', file);
}

/** As a compiler would print it. */
function findingText({ message, file, line }: Located): string {
  return file === undefined ? message : `${file}:${line}: ${message}`;
}

/** Only a file of records is replaced, and never one of the project's. */
function checkOut(out: string): void {
  if (!path.relative(path.join(ROOT, 'public/data'), out).startsWith('..'))
    throw new SynthesisError('--out must be outside public/data/, which holds the project’s own records.');
  try {
    if (existsSync(out)) parseRecords(readFileSync(out, 'utf8'), out);
  } catch {
    throw new SynthesisError(`${out} exists, and is not a file of records. Name another with --out.`);
  }
}

interface Checked {
  readonly design: OpenDesign;
  readonly cycles: number;
}

async function checked(
  own: OwnDesign,
  width: number | undefined,
  say: (finding: Finding) => string,
): Promise<Checked> {
  const design = await openDesign(own, nativeYosys, width);
  const { netlist, connection, widthParameter } = design;
  if (width !== undefined && widthParameter === undefined && width !== connection.bits) {
    throw new SynthesisError(
      `--bits cannot be ${width}: ${netlist.top} has ${connection.bits} bits and no width parameter. If it has one, name it with --set widthParameter=NAME.`,
    );
  }
  const roles = [...connection.roles].map(([port, role]) => `${port}=${roleText(role)}`);
  console.log(`${netlist.top}, ${connection.bits} bits: ${roles.join(' ')}`);
  for (const warning of design.warnings) console.log(`Warning: ${say(warning)}`);
  const { failure, latency, gap } = await judgeDesign(design, () => Promise.resolve(nativeYosys));
  if (failure ?? latency === undefined) {
    throw new SynthesisError(
      `${netlist.top} is wrong, so it gets no record. ${failure ? say(failure) : ''}\n` +
        'If it is only driven wrongly, mend that with --set KEY=VALUE.',
    );
  }
  const { min, max } = latency;
  const r = connection.rBits > 0 ? `, with R = 2^${connection.rBits}` : '';
  console.log(`It passes the check${r}, in ${min === max ? '' : `${min} to `}${max} cycles.`);
  if (!hasOneClock(design))
    console.log(`${OTHER_CLOCKS}, so the design gets an area, but no clock or energy.`);
  return { design: { ...design, connection: { ...connection, gap } }, cycles: max };
}

function commandOf(
  files: readonly string[],
  { set = [], liberty, driver, gate, bits }: Options,
  target: string,
): string {
  const options = Object.entries({ bits, target, liberty: liberty && path.basename(liberty), driver, gate });
  return [
    'npm run synth -- --rtl',
    ...files.map((file) => path.basename(file)),
    ...set.map((pair) => `--set ${pair}`),
    ...options.flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${value}`)),
  ].join(' ');
}

/** A flow that fails does not stop the others. */
export async function runOwnDesign(files: readonly string[], options: Options): Promise<void> {
  const library = options.liberty === undefined ? undefined : libraryOf(typedPath(options.liberty), options);
  const targets = [...new Set(options.target?.split(',') ?? OWN_TARGETS)].map((id) =>
    parseChoice('--target', id, OWN_TARGETS),
  );
  const widths = options.bits?.split(',').map((bits) => parseCount('--bits', bits, 2, MAX_FIELD_BITS)) ?? [
    undefined,
  ];
  const chosen = settingsOf(options.set ?? []);
  const read = await readNamedFiles(files, typedPath(''));
  if (read.notice !== undefined) console.log(read.notice);
  const own = readOwnDesign({ ...read.fields, ...chosen });
  const say = (finding: Finding): string => findingText(located(finding, read));
  const named = options.out === undefined ? undefined : typedPath(options.out);
  if (named !== undefined) checkOut(named);

  const designs: Checked[] = [];
  try {
    for (const width of new Set(widths)) designs.push(await checked(own, width, say));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new SynthesisError([error.problem, ...(error.problem.others ?? [])].map(say).join('\n'));
  }
  const out = named ?? typedPath(`${designs[0]?.design.netlist.top}-records.json`);
  checkOut(out);

  const runs = designs.flatMap((each) => targets.map((target) => ({ ...each, target })));
  const records: CostRecord[] = [];
  for (const [index, { design, cycles, target }] of runs.entries()) {
    try {
      const job = ownJob(design, cycles, target);
      const { provenance, ...record } = await runWithProgress(job, index + 1, runs.length, {
        library,
        reuse: !options.force,
      });
      const method = Object.entries(provenance?.method ?? {}).filter(
        ([figure]) => figure === 'area' || record.mhz !== undefined,
      );
      records.push({
        ...record,
        ...(library && target === 'asic' && { target: path.parse(library.file).name }),
        provenance: provenance && {
          ...provenance,
          method: Object.fromEntries(method),
          command: commandOf(files, options, target),
        },
      });
      writeRecordFile(out, records);
    } catch (error) {
      if (!(error instanceof SynthesisError || error instanceof Refusal)) throw error;
      console.log(`failed\n${error.message}`);
    }
  }
  if (records.length > 0) console.log(`Wrote ${out}. Drop it on the Explore page.`);
  if (records.length < runs.length)
    throw new SynthesisError(`${runs.length - records.length} of ${runs.length} runs failed.`);
}
