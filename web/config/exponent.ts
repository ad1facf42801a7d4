import { POWER_METHODS } from '../catalog/exponentiation';
import { Refusal } from '../math/refusal';
import { builtInOf, type Hardware, HARDWARE_KEYS, hardwareFields, readHardware } from './core';
import type { Fields } from './fields';
import { choice, keyTable, natural, readKey, writeKeys } from './keys';
import { readModulus } from './multiplier';
import { formatNumber, MAX_FIELD_BITS, MAX_SCALAR_BITS } from './numbers';

export const EXPONENT_KEYS = {
  ...keyTable({
    p: ['Modulus p', natural(MAX_FIELD_BITS), 'field'],
    x: ['Base x', natural(MAX_SCALAR_BITS), 'field'],
    e: ['Exponent e', natural(MAX_SCALAR_BITS), 'field'],
    method: ['Method', choice(POWER_METHODS.map(({ id }) => id))],
  }),
  ...HARDWARE_KEYS,
};

/** A checked configuration of an exponentiation, as plain data. */
export interface ExponentConfig extends Hardware {
  /** The modulus, prime or not. */
  readonly p: bigint;
  readonly x: bigint;
  readonly e: bigint;
  readonly method: string;
}

/** Throws a Refusal that names the key at fault. Keys that are not configuration are ignored. */
export function readExponentConfig(fields: Fields): ExponentConfig {
  const hardware = readHardware({ muls: '1', ...fields });
  const p = readModulus({ p: fields.p ?? '251' }, builtInOf(hardware));
  const x = readKey(EXPONENT_KEYS, fields, 'x') ?? 7n % p;
  if (x >= p) throw new Refusal('x', `x must be below p = ${formatNumber(p)}.`, formatNumber(x % p));
  return {
    p,
    x,
    e: readKey(EXPONENT_KEYS, fields, 'e') ?? 45n,
    method: readKey(EXPONENT_KEYS, fields, 'method') ?? 'left-to-right',
    ...hardware,
  };
}

/** Every configuration key, so that a later default cannot alter a link. */
export function exponentFields(config: ExponentConfig): Fields {
  const { p, x, e, method } = config;
  return { ...writeKeys(EXPONENT_KEYS, { p, x, e, method }), ...hardwareFields(config) };
}
