import type { Fields } from '../../web/config/link';
import { readMultiplierConfig } from '../../web/config/multiplier';
import { formatNumber } from '../../web/config/numbers';
import type { OwnUnit } from '../../web/config/ownUnit';
import { Refusal } from '../../web/math/refusal';
import type { ModelStore } from '../../web/sim/models';
import { judge, portWith } from '../../web/sim/own/connection';
import { lateness } from '../../web/sim/own/failure';
import { recordUnit } from '../../web/sim/own/trial';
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

/** A wrong result is the design's fault, so it is a refusal of its Verilog. */
export async function runOwnPage(unit: OwnUnit, models: ModelStore): Promise<MultiplierReport> {
  const { design, trial, outcome } = await recordUnit(unit, await models.yosys());
  const { connection } = design;
  const { result, cycles } = outcome;
  if (result === undefined)
    throw new Refusal('verilog', lateness(outcome, portWith(connection, 'done') ?? ''));
  const { agrees, expected } = judge(connection, trial, result);
  if (agrees) return { result, cycles, ...(connection.rBits > 0 && { rBits: connection.rBits }) };
  throw new Refusal(
    'verilog',
    `The design gives ${formatNumber(result)}, and it should give ${formatNumber(expected)}.`,
  );
}
