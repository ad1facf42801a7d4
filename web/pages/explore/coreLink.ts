import type { CostRecord } from '../../catalog/records';
import { formatLink } from '../../config/link';
import { curveFields } from './cores/curves';

/** Opens the core with this record's multiplier, at its field size. */
export function coreLink({ design, bits }: Pick<CostRecord, 'design' | 'bits'>): string {
  return formatLink('core', { ...curveFields(bits, 'weierstrass'), design });
}
