import type { CostRecord } from '../web/catalog/records';

/** Allows for rounding in the last stored digit, and no more. */
const TOLERANCE = 1e-4;

/** A line for each figure of a repeated run that its record does not bear out. */
export function differences(stored: CostRecord, repeated: CostRecord): string[] {
  const recorded = new Map<string, unknown>(Object.entries(stored));
  return Object.entries(repeated).flatMap(([name, value]) => {
    if (typeof value !== 'number') return [];
    const before = recorded.get(name);
    const agrees = typeof before === 'number' && Math.abs(before - value) <= TOLERANCE * value;
    return agrees ? [] : [`${name}: recorded ${String(before)}, measured ${value}`];
  });
}
