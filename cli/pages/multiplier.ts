import type { Fields } from '../../web/config/link';
import { readMultiplierConfig } from '../../web/config/multiplier';
import type { ModelStore } from '../../web/sim/models';
import { checkResult } from '../../web/sim/unit/check';
import { runUnit, type UnitRun } from '../../web/sim/unit/run';

interface MultiplierReport {
  /** The unit's raw output. */
  readonly result: bigint;
  readonly cycles: number;
  readonly rBits?: number;
}

export function reportUnitRun({ design, operands, result, cycles }: UnitRun): MultiplierReport {
  const { agrees, expected, rBits } = checkResult(design, operands, result);
  if (agrees) return { result, cycles, rBits };
  throw new Error(
    `${design.id} gave 0x${result.toString(16)}, but BigInt arithmetic gives 0x${expected.toString(16)}.`,
  );
}

export async function runMultiplierPage(
  fields: Fields,
  models: ModelStore,
  { design, operands } = readMultiplierConfig(fields),
): Promise<MultiplierReport> {
  return reportUnitRun(await runUnit(design, operands, models));
}
