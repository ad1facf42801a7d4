import type { ComposedCore } from '../../web/compiler/cost';
import type { Measured } from '../../web/compiler/machine';
import { readCoreConfig } from '../../web/config/core';
import type { Fields } from '../../web/config/link';
import type { Point } from '../../web/math/curve';
import { samePoint } from '../../web/math/group';
import { runCore } from '../../web/sim/core/run';
import type { CoreRun } from '../../web/sim/core/types';
import type { ModelStore } from '../../web/sim/models';
import { reportBlocks, type BlockReport } from './blocks';
import { costOfRun, type Records } from './cost';

interface CoreReport {
  readonly result: Point;
  readonly cycles: number;
  readonly multiplier?: Measured;
  readonly cost?: ComposedCore;
  readonly blocks: readonly BlockReport[];
}

function describe(point: Point): string {
  return point === 'infinity' ? point : `(0x${point.x.toString(16)}, 0x${point.y.toString(16)})`;
}

export function reportCoreRun({ result, expected, cycles, program, visits, measured }: CoreRun): CoreReport {
  if (!samePoint(result, expected)) {
    throw new Error(`The core gave ${describe(result)}, but BigInt arithmetic gives ${describe(expected)}.`);
  }
  return { result, cycles, ...(measured && { multiplier: measured }), blocks: reportBlocks(program, visits) };
}

export async function runCorePage(
  fields: Fields,
  models: ModelStore,
  records?: Records,
  config = readCoreConfig(fields),
): Promise<CoreReport> {
  const run = await runCore(config, models);
  const { coords, formulas, method } = config;
  const cost = await costOfRun(records, config.design, run);
  return { ...reportCoreRun(run), cost: cost && { ...cost, coords, formulas, method } };
}
