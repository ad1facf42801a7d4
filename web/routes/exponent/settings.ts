import { EXPONENT_KEYS, type ExponentConfig } from '../../config/exponent';
import type { Changes, Fields } from '../../config/fields';
import { readKey } from '../../config/keys';
import { formatNumber } from '../../config/numbers';
import { EXPONENT_READER } from '../../config/readers';
import type { WorkbenchSettings } from '../../features/workbench/state';
import { orProblem } from '../../math/refusal';
import { findRsaKey } from './rsa';

export const EXPONENT_SETTINGS = {
  page: 'exponent',
  ...EXPONENT_READER,
  example: { p: '3233', x: '65', e: '17', design: 'r2im', block: 'square', panel: 'rsa' },
  programKeys: ['method'],
  modulusOf: ({ p }) => p,
} as const satisfies WorkbenchSettings<ExponentConfig>;

/** Takes a modulus from the menu. An x that is too large is reduced, and an RSA key brings its exponent. */
export function withModulus(draft: Fields, p: bigint): Changes {
  const x = orProblem(() => readKey(EXPONENT_KEYS, draft, 'x'));
  const key = findRsaKey(p);
  return {
    p: formatNumber(p),
    ...(typeof x === 'bigint' && x >= p && { x: formatNumber(x % p) }),
    ...(key && { e: formatNumber(key.e) }),
  };
}
