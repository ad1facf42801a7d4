import { BINARY_FIELDS } from '../catalog/binaryFields';
import { choiceOf, PROGRAMS } from '../catalog/programs';
import type { SchedulerName } from '../compiler/types';
import type { Fields } from '../config/fields';
import { formatLink } from '../config/link';
import { MAX_FIELD_BITS } from '../config/numbers';
import { exampleFields, primeOf } from './cores';
import type { Entry } from './entries';

/** Smaller fields have no room for the example's curve and scalar. */
const LEAST_BITS = 8;

function coreFieldsOf({ record }: Entry, schedule: SchedulerName): Fields | undefined {
  const { design, bits, muls } = record;
  // A paper may leave the formulas unsaid.
  const choice = PROGRAMS.map(choiceOf).find(
    ({ coords, formulas, method }) =>
      coords === record.coords && method === record.method && formulas === (record.formulas ?? formulas),
  );
  return choice && muls ? exampleFields({ ...choice, design, bits, muls }, schedule) : undefined;
}

/** Opens an entry's hardware in a simulator page, where the project has it. */
export function simulatorLink(entry: Entry, schedule: SchedulerName): string | undefined {
  const { design, bits, digit, kind } = entry.record;
  if (entry.design === undefined) return undefined;
  const { chunks } = entry.design;
  const chunk = chunks && digit !== undefined && { [chunks.key]: String(digit) };
  if (entry.design.operator === 'multiply-polynomials') {
    const poly = BINARY_FIELDS.find(({ m }) => m === bits)?.exponents;
    return poly && formatLink('multiplier', { design, poly: poly.join(','), ...chunk });
  }
  if (bits < LEAST_BITS || bits > MAX_FIELD_BITS) return undefined;
  if (kind !== 'core') return formatLink('multiplier', { design, p: primeOf(bits), ...chunk });
  const fields = coreFieldsOf(entry, schedule);
  return fields && formatLink('core', fields);
}
