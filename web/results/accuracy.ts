// How far composed cores are from the same cores synthesised whole.
import { max } from 'd3-array';
import { type MetricId, METRICS } from '../catalog/metrics';
import type { CostRecord } from '../catalog/records';
import type { ComposedCore } from '../compiler/cost';
import { quantity } from '../config/numberText';

/** A core that was synthesised whole, and the same core composed from its parts. */
export interface Check {
  readonly whole: CostRecord;
  readonly composed: ComposedCore;
}

/** A ROM's record has a link too, to the program that it holds. */
export function wholeCoresOf(records: readonly CostRecord[]): CostRecord[] {
  return records.filter(({ kind, link }) => kind === 'core' && link !== undefined);
}

export const CHECKED: readonly MetricId[] = ['area', 'clock', 'energy'];

/** In per cent of the whole core's figure. */
export function errorOf(metric: MetricId, { whole, composed }: Check): number | undefined {
  const [truth, estimate] = [whole, composed].map(METRICS[metric].of);
  return truth === undefined || estimate === undefined ? undefined : 100 * (estimate / truth - 1);
}

export function verdictOn(checks: readonly Check[]): string {
  const worst = CHECKED.flatMap((metric) => {
    const error = max(checks, (check) => Math.abs(errorOf(metric, check) ?? NaN));
    return error === undefined ? [] : `${error.toFixed(1)}\u00a0% in ${metric}`;
  });
  return `Over ${quantity(checks.length, 'core')}, composing is out by at most ${new Intl.ListFormat('en-GB').format(worst)}.`;
}
