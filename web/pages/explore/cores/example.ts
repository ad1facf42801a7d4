import { findProgram } from '../../../catalog/programs';
import type { SchedulerName } from '../../../compiler/types';
import type { Fields } from '../../../config/fields';
import { curveFields } from './curves';
import type { CoreSpec } from './spec';

/** 1001 1001 … in binary: as long as the field, with half its bits set. */
function scalarOf(bits: number): string {
  return `0x${BigInt(`0b${''.padEnd(bits, '1001')}`).toString(16)}`;
}

/** The Core page's keys for the run that stands for a core. */
export function exampleFields(spec: CoreSpec, schedule: SchedulerName): Fields {
  const { design, bits, muls, coords, formulas, method } = spec;
  const curve = curveFields(bits, findProgram(spec).coords.form);
  return { ...curve, k: scalarOf(bits), coords, formulas, method, design, muls: String(muls), schedule };
}
