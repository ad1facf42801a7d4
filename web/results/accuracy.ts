// How far composed cores are from the same cores synthesised whole.
import { max } from 'd3-array';
import { type MetricId, METRICS } from '../catalog/metrics';
import type { CostRecord } from '../catalog/records';
import type { ComposedCore } from '../compiler/cost';
import { listAll } from '../config/fields';
import { parseLink } from '../config/link';
import { quantity, shorten } from '../config/numberText';
import { type Row, rowOf } from './rows';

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

/** The scalar of the run that a whole core's energy was measured on, as its link gives it. */
function scalarOf({ link, energyPj }: CostRecord): string | undefined {
  return link === undefined || energyPj === undefined ? undefined : parseLink(link).fields.k;
}

/** Energy grows with the scalar's length, and most of these scalars are far shorter than their field. */
export function scalarText(whole: CostRecord): string {
  const k = scalarOf(whole);
  if (k === undefined) return '–';
  const length = /^(\d+|0x[\da-f]+)$/i.test(k) ? ` (${quantity(BigInt(k).toString(2).length, 'bit')})` : '';
  return `k = ${shorten(k, 12)}${length}`;
}

/** Each whole core, and then the same core composed. */
export function checkRows(checks: readonly Check[]): Row[] {
  return checks.flatMap((check) => {
    const scalar = scalarOf(check.whole);
    const errors = CHECKED.map((metric) => [`${metric} error %`, errorOf(metric, check)] as const);
    return [
      rowOf(check.whole, { scalar }),
      rowOf({ ...check.whole, ...check.composed }, { scalar, ...Object.fromEntries(errors) }),
    ];
  });
}

export function verdictOn(checks: readonly Check[]): string {
  const worst = CHECKED.flatMap((metric) => {
    const error = max(checks, (check) => Math.abs(errorOf(metric, check) ?? NaN));
    return error === undefined ? [] : `${error.toFixed(1)}\u00a0% in ${metric}`;
  });
  return `Over ${quantity(checks.length, 'core')}, composing is out by at most ${listAll(worst)}.`;
}
