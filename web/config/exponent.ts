import { findDesign } from '../catalog/designs';
import { POWER_METHODS } from '../catalog/exponentiation';
import { hardwareFields, readHardware, type Hardware } from './core';
import { parseChoice, type Fields } from './fields';
import { readModulus } from './multiplier';
import { formatNumber, MAX_SCALAR_BITS, parseNatural } from './numbers';
import { Refusal } from '../math/refusal';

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
  const p = readModulus({ p: fields.p ?? '251' }, findDesign(hardware.design));
  const x = fields.x === undefined ? 7n % p : parseNatural('x', fields.x, MAX_SCALAR_BITS);
  if (x >= p) throw new Refusal('x', `x must be below p = ${formatNumber(p)}.`, formatNumber(x % p));
  const methods = POWER_METHODS.map(({ id }) => id);
  return {
    p,
    x,
    e: parseNatural('e', fields.e ?? '45', MAX_SCALAR_BITS),
    method: parseChoice('method', fields.method ?? 'left-to-right', methods),
    ...hardware,
  };
}

/** Every configuration key, so that a later default cannot alter a link. */
export function exponentFields(config: ExponentConfig): Fields {
  const { p, x, e, method } = config;
  return { p: formatNumber(p), x: formatNumber(x), e: formatNumber(e), method, ...hardwareFields(config) };
}
