import { greatest, least } from 'd3-array';
import type { CostRecord } from '../../catalog/records';

export interface Comparison {
  readonly record: CostRecord;
  /** Every multiplier at the record's size, itself included. */
  readonly peers: readonly CostRecord[];
  /** Says so when the record is not of the size asked for. */
  readonly caveat?: string;
}

/** The cell-library record that stands for a multiplier of this size. Nothing is interpolated. */
export function compareAt(
  records: readonly CostRecord[],
  design: string,
  bits: number,
): Comparison | undefined {
  const multipliers = records.filter(
    ({ kind, target, origin }) => kind === 'multiplier' && target === 'asic' && origin === 'synthesised',
  );
  const own = multipliers.filter((record) => record.design === design);
  const largeEnough = own.filter((record) => record.bits >= bits);
  const record = least(largeEnough, (each) => each.bits) ?? greatest(own, (each) => each.bits);
  if (record === undefined) return undefined;
  const peers = multipliers.filter((peer) => peer.bits === record.bits);
  if (record.bits === bits) return { record, peers };
  const caveat =
    record.bits > bits
      ? `Not synthesised at ${bits} bits: this is the next larger size, ${record.bits}.`
      : `Nothing was synthesised at ${bits} bits or more: this is the largest size, ${record.bits}.`;
  return { record, peers, caveat };
}
