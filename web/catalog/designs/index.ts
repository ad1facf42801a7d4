import type { Design } from '../design';
import { r2im } from './r2im';
import { r4pim } from './r4pim';
import { r8bpim } from './r8bpim';

/** The prime-field multipliers, classic ones first. Each also runs inside the core. */
export const DESIGNS: readonly Design[] = [r2im, r4pim, r8bpim];

/** Every unit of the Multiplier page: those, the binary-field multiplier and the inverters. */
export const ALL_DESIGNS: readonly Design[] = [...DESIGNS];

export function findDesign(id: string): Design {
  const design = ALL_DESIGNS.find((candidate) => candidate.id === id);
  if (!design) throw new Error(`No design is named ${id}`);
  return design;
}
