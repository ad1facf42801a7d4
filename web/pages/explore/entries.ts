import { sort } from 'd3-array';
import type { Design } from '../../catalog/design';
import { DESIGNS } from '../../catalog/designs';
import { recordId } from '../../catalog/recordId';
import type { CostRecord } from '../../catalog/records';

/** A record, with the design that it measures. */
export interface Entry {
  readonly id: string;
  readonly record: CostRecord;
  readonly design: Design;
}

export function entriesOf(records: readonly CostRecord[]): Entry[] {
  return records.flatMap((record) => {
    const design = DESIGNS.find(({ id }) => id === record.design);
    return record.kind === 'multiplier' && record.origin === 'synthesised' && design
      ? [{ id: recordId(record), record, design }]
      : [];
  });
}

/** What entries can be filtered by, under its key in a link. */
export const FACETS = {
  bits: ({ record }: Entry): number => record.bits,
  radix: ({ design }: Entry): number => design.radix,
} as const;

export type Facet = keyof typeof FACETS;

export function valuesOf(facet: Facet, entries: readonly Entry[]): number[] {
  return sort(new Set(entries.map(FACETS[facet])));
}
