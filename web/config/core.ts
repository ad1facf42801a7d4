import { DESIGNS } from '../catalog/designs';
import { MAX_MULTIPLIERS } from '../catalog/hardware';
import type { ProgramChoice, Task } from '../catalog/program';
import { SCHEDULERS } from '../compiler/schedule';
import type { SchedulerName } from '../compiler/types';
import { curveAndPointFields, readCurveAndPoint } from './curve';
import { parseChoice, type Fields } from './fields';
import { formatNumber, MAX_SCALAR_BITS, parseCount, parseNatural } from './numbers';
import { readProgramChoice } from './program';

/** Which core, and how its programs are scheduled. */
export interface Hardware {
  readonly design: string;
  readonly muls: number;
  readonly schedule: SchedulerName;
}

/** A checked configuration of the core, as plain data. */
export interface CoreConfig extends Task, ProgramChoice, Hardware {}

/** Throws a Refusal that names the key at fault. Keys that are not configuration are ignored. */
export function readCoreConfig(fields: Fields): CoreConfig {
  const { k = '45', design = 'r4pim', muls = '3', schedule = SCHEDULERS[0] ?? '' } = fields;
  const { curve, point } = readCurveAndPoint(fields);
  return {
    curve,
    point,
    k: parseNatural('k', k, MAX_SCALAR_BITS),
    ...readProgramChoice(fields, curve),
    design: parseChoice(
      'design',
      design,
      DESIGNS.map(({ id }) => id),
    ),
    muls: parseCount('muls', muls, 1, MAX_MULTIPLIERS),
    schedule: parseChoice('schedule', schedule, SCHEDULERS),
  };
}

/** Every configuration key, so that a later default cannot alter a link. */
export function coreFields(config: CoreConfig): Fields {
  const { k, coords, formulas, method, design, muls, schedule } = config;
  return {
    ...curveAndPointFields(config),
    k: formatNumber(k),
    coords,
    formulas,
    method,
    design,
    muls: String(muls),
    schedule,
  };
}
