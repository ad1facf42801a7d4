import { parseCount } from '../config/numbers';
import { Refusal } from '../math/refusal';

/** Six busy 521-bit multipliers write about 3 KB a cycle. */
export const MOST_VCD_CYCLES = 10_000;
const LATEST_CYCLE = 1_000_000_000;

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
export function readRange(typed: TypedRange): Range {
  const from = readEnd('from', typed.from) ?? 0;
  const furthest = from + MOST_VCD_CYCLES - 1;
  const to = readEnd('to', typed.to) ?? furthest;
  if (to < from) throw new Refusal('to', `to must not come before from, which is ${from}.`, String(from));
  if (to <= furthest) return { from, to };
  const message = `A VCD holds at most ${MOST_VCD_CYCLES} cycles, so to must be ${furthest} or less.`;
  throw new Refusal('to', message, String(furthest));
}

export function withinRun({ from, to }: Range, lastCycle: number): Range {
  if (from <= lastCycle) return { from, to: Math.min(to, lastCycle) };
  throw new Refusal('from', `from must be within the run, which ends in cycle ${lastCycle}.`, '0');
}
