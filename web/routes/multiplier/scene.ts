import type { ModelStore } from '../../sim/models';
import { type Conversion, runConversion } from '../../sim/unit/conversion';
import { runUnit, type UnitRun } from '../../sim/unit/run';
import type { Setup } from './link';

/** All that the pictures draw. Its parts always belong to the same setup. */
export interface Scene {
  readonly setup: Setup;
  readonly run: UnitRun;
  readonly rival?: UnitRun;
  readonly conversion?: Conversion;
}

export async function loadScene(setup: Setup, models: ModelStore): Promise<Scene> {
  const { config, plain } = setup;
  const [run, rival, conversion] = await Promise.all([
    runUnit(config.design, config.operands, models),
    setup.rival && runUnit(setup.rival.design, setup.rival.operands, models),
    runConversion(config.design, { ...config.operands, ...plain }, models),
  ]);
  return { setup, run, rival, conversion };
}
