import { sum } from 'd3-array';

export interface Claim {
  readonly cycles: number;
  readonly least: number;
}

/**
 * The pixels per cycle at which the claims fill `width`, when each gets its share but no fewer pixels than
 * its `least`. Zero if those alone fill it.
 */
export function pixelsPerCycle(claims: readonly Claim[], width: number): number {
  const cycles = sum(claims, (claim) => claim.cycles);
  if (cycles === 0 || width <= 0) return 0;
  const rate = width / cycles;
  const starved = claims.filter((claim) => claim.cycles * rate < claim.least);
  if (starved.length === 0) return rate;
  const others = claims.filter((claim) => claim.cycles * rate >= claim.least);
  return pixelsPerCycle(others, width - sum(starved, (claim) => claim.least));
}
