import { parseCount } from '../config/numbers';
import { Refusal } from '../math/refusal';
import { MOST_CAPTURED_CYCLES } from '../sim/power/limits';

/** Six busy 521-bit multipliers write about 3 KB a cycle. */
export const MOST_VCD_CYCLES = 10_000;
const LATEST_CYCLE = 1_000_000_000;

/** The formats that hold a range of cycles. */
export const RANGE_LIMITS = {
  vcd: { name: 'A VCD', most: MOST_VCD_CYCLES },
  power: { name: 'A power trace', most: MOST_CAPTURED_CYCLES },
} as const;
export type RangedFormat = keyof typeof RANGE_LIMITS;

/** As typed. An end that is missing or blank takes its default. */
export interface TypedRange {
  readonly from?: string;
  readonly to?: string;
}

/** Both ends are included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

function readEnd(field: string, text = ''): number | undefined {
  return text.trim() === '' ? undefined : parseCount(field, text, 0, LATEST_CYCLE);
}

/** It needs no run, so a range past the limit is refused before anything is simulated. */
export function readRange(typed: TypedRange, format: RangedFormat = 'vcd'): Range {
  const { name, most } = RANGE_LIMITS[format];
  const from = readEnd('from', typed.from) ?? 0;
  const furthest = from + most - 1;
  const to = readEnd('to', typed.to) ?? furthest;
  if (to < from) throw new Refusal('to', `to must not come before from, which is ${from}.`, String(from));
  if (to <= furthest) return { from, to };
  const message = `${name} holds at most ${most} cycles, so to must be ${furthest} or less.`;
  throw new Refusal('to', message, String(furthest));
}

export function withinRun({ from, to }: Range, lastCycle: number): Range {
  if (from <= lastCycle) return { from, to: Math.min(to, lastCycle) };
  throw new Refusal('from', `from must be within the run, which ends in cycle ${lastCycle}.`, '0');
}
