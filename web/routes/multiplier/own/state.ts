// How the settings of a user's own design follow one another, and what they run.
import { type Changes, type Fields, only, without } from '../../../config/fields';
import { readMultiplierConfig } from '../../../config/multiplier';
import { formatNumber } from '../../../config/numbers';
import { choiceFields, OWN } from '../../../config/ownDesign';
import {
  OWN_UNIT_READER,
  OWN_VIEW_KEYS,
  type Operation,
  type OwnUnit,
  trialFields,
} from '../../../config/ownUnit';
import { starterText } from '../../../course/starters';
import type { PageDefinition } from '../../../features/page/state';
import { Refusal } from '../../../math/refusal';
import type { ModelStore } from '../../../sim/models';
import { PROOF_BITS } from '../../../sim/own/proof';
import type { Recording } from '../../../sim/own/trial';
import { runUnit, type UnitRun } from '../../../sim/unit/run';

const SOLE_ROLE = /^(clock|reset|start|p|x|y|result|done)(-low)?$/;

function adjust(draft: Fields, changes: Changes): Fields {
  const jobOf = (role = ''): string | undefined => SOLE_ROLE.exec(role)?.[1];
  const given = Object.keys(changes).filter((key) => key.startsWith('port.'));
  // A role that goes to one port leaves the port that had it.
  const isDisplaced = (key: string): boolean =>
    key.startsWith('port.') &&
    !given.includes(key) &&
    given.some((other) => jobOf(changes[other]) !== undefined && jobOf(changes[other]) === jobOf(draft[key]));
  const kept = only(draft, (key) => !isDisplaced(key));
  return 'bits' in changes && !('after' in changes) ? without(kept, ['after']) : kept;
}

export const OWN_PAGE: PageDefinition<OwnUnit, typeof OWN_VIEW_KEYS> = {
  ...OWN_UNIT_READER,
  page: 'multiplier',
  viewKeys: OWN_VIEW_KEYS,
  draftOf: (unit) => ({ ...trialFields(unit), ...choiceFields(unit.own.choices), verilog: unit.own.verilog }),
  adjust,
};

/** The link to a copy of a built-in design, on the same operands. */
export function copyFields(id: string, operation: Operation, bits: number, chunk?: number): Fields {
  const verilog = starterText(id, Math.max(bits, PROOF_BITS), chunk);
  return OWN_PAGE.write({ ...operation, design: OWN, own: { verilog, choices: {} } });
}

/** All that the pictures draw. Its parts always belong to the same settings. */
export interface Scene {
  readonly unit: OwnUnit;
  readonly recording: Recording;
  readonly rival?: UnitRun;
}

export async function runRival(
  { versus }: OwnUnit,
  { design, trial }: Recording,
  models: ModelStore,
): Promise<UnitRun | undefined> {
  if (versus === undefined) return undefined;
  const numbers = { p: formatNumber(trial.p), x: formatNumber(trial.x), y: formatNumber(trial.y) };
  const rival = readMultiplierConfig({ ...numbers, design: versus, bits: String(design.connection.bits) });
  if (rival.design.operator !== design.connection.operator)
    throw new Refusal(
      'versus',
      `${versus} does another job than this design. Compare with another, or with nothing.`,
    );
  return runUnit(rival.design, rival.operands, models);
}
