import { type ExponentConfig, exponentFields, readExponentConfig } from '../../config/exponent';
import type { Fields } from '../../config/fields';
import { formatNumber, MAX_FIELD_BITS, parseNatural } from '../../config/numbers';
import type { Edit, Form } from '../../features/workbench/workbench';
import { orProblem } from '../../math/refusal';
import { findRsaKey } from './rsa';

/** The menu of moduli, which also fits x to its choice. It is not a link key. */
export const SIZE_KEY = 'size';

export function formOf(config: ExponentConfig): Form {
  return { values: exponentFields(config) };
}

function withSize({ x }: ExponentConfig, text: string): Fields {
  const p = parseNatural('p', text, MAX_FIELD_BITS);
  const key = findRsaKey(p);
  return { p: text, x: formatNumber(x % p), ...(key && { e: formatNumber(key.e) }) };
}

/** Changes one control. Bad text stays with its problem, and does not hold up a change to another field. */
export function editForm(
  { form, config }: Edit<ExponentConfig>,
  key: string,
  text: string,
): Edit<ExponentConfig> {
  const change = key === SIZE_KEY ? withSize(config, text) : { [key]: text };
  const values = { ...form.values, ...change };
  const read = orProblem(() => readExponentConfig(values));
  if (!('field' in read)) return { form: { values }, config: read };
  const alone = orProblem(() => readExponentConfig({ ...exponentFields(config), ...change }));
  return { form: { values, problem: read }, config: 'field' in alone ? config : alone };
}
