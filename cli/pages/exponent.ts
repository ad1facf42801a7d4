import { readExponentConfig } from '../../web/config/exponent';
import type { Fields } from '../../web/config/link';
import { runWorkload } from '../../web/sim/core/workload';
import { EXPONENTIATION } from '../../web/sim/exponent/run';
import type { ModelStore } from '../../web/sim/models';
import { reportBlocks, type BlockReport } from './blocks';

interface ExponentReport {
  readonly result: bigint;
  readonly cycles: number;
  readonly blocks: readonly BlockReport[];
}

export async function runExponentPage(fields: Fields, models: ModelStore): Promise<ExponentReport> {
  const { result, expected, cycles, program, visits } = await runWorkload(
    EXPONENTIATION,
    readExponentConfig(fields),
    models,
  );
  if (result !== expected)
    throw new Error(`The core gave ${result}, but BigInt arithmetic gives ${expected}.`);
  return { result, cycles, blocks: reportBlocks(program, visits) };
}
