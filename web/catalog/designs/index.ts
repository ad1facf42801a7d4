import type { Design } from '../design';
import { r2im } from './r2im';
import { r4pim } from './r4pim';
import { r8bpim } from './r8bpim';

/** The prime-field multipliers, classic ones first. Each also runs inside the core. */
export const DESIGNS: readonly Design[] = [r2im, r4pim, r8bpim];

export function findDesign(id: string): Design {
  const design = DESIGNS.find((candidate) => candidate.id === id);
  if (!design) throw new Error(`No design is named ${id}`);
  return design;
}
