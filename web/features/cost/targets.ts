import { choice, keyTable } from '../../config/keys';

/** The technologies in which a whole core has a cost. The default comes first. */
export const CORE_TARGETS = [
  { id: 'asic', label: 'Chip' },
  { id: 'ecp5', label: 'FPGA' },
] as const;

export type CoreTarget = (typeof CORE_TARGETS)[number]['id'];

export const TARGET_KEYS = keyTable({ target: ['Technology', choice(CORE_TARGETS.map(({ id }) => id))] });

export interface TargetProps {
  readonly target?: CoreTarget;
  readonly onLook: (change: { readonly target?: CoreTarget }) => void;
}
