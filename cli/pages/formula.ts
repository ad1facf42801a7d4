import type { ComposedCore } from '../../web/compiler/cost';
import type { Measured } from '../../web/compiler/machine';
import { INPUT_PREFIX, readFormulaConfig } from '../../web/config/formula';
import type { Fields } from '../../web/config/link';
import { runWorkload } from '../../web/sim/core/workload';
import { FORMULA } from '../../web/sim/formula/run';
import type { ModelStore } from '../../web/sim/models';
import { reportBlocks, type BlockReport } from './blocks';
import { costOfRun, type Records } from './cost';

interface FormulaReport {
  readonly result: Readonly<Record<string, bigint>>;
  /** The values of the inputs that the link leaves out. */
  readonly defaults?: Readonly<Record<string, bigint>>;
  readonly cycles: number;
  readonly multiplier?: Measured;
  readonly cost?: ComposedCore;
  readonly blocks: readonly BlockReport[];
}

export async function runFormulaPage(
  fields: Fields,
  models: ModelStore,
  records?: Records,
  config = readFormulaConfig(fields),
): Promise<FormulaReport> {
  const run = await runWorkload(FORMULA, config, models);
  const { outputs, cycles, program, visits, measured } = run;
  const wrong = outputs.find(({ value, expected }) => value !== expected);
  if (wrong)
    throw new Error(
      `The core gave ${wrong.name} = ${wrong.value}, but BigInt arithmetic gives ${wrong.expected}.`,
    );
  const defaults = [...config.inputs].filter(([name]) => fields[INPUT_PREFIX + name] === undefined);
  return {
    result: Object.fromEntries(outputs.map(({ name, value }) => [name, value])),
    ...(defaults.length > 0 && { defaults: Object.fromEntries(defaults) }),
    cycles,
    ...(measured && { multiplier: measured }),
    blocks: reportBlocks(program, visits),
    cost: await costOfRun(records, config.design, run),
  };
}
