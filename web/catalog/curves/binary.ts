import type { BinaryCurve } from './types';

/** From FIPS 186. The core works in prime fields, so only their names and fields are kept. */
export const BINARY_CURVES: readonly BinaryCurve[] = [
  { name: 'B-163', aliases: ['sect163r2', 'ansit163r2'], poly: [163, 7, 6, 3, 0] },
  { name: 'B-233', aliases: ['sect233r1', 'wap-wsg-idm-ecid-wtls11', 'ansit233r1'], poly: [233, 74, 0] },
  { name: 'B-283', aliases: ['sect283r1', 'ansit283r1'], poly: [283, 12, 7, 5, 0] },
  { name: 'B-409', aliases: ['sect409r1', 'ansit409r1'], poly: [409, 87, 0] },
  { name: 'B-571', aliases: ['sect571r1', 'ansit571r1'], poly: [571, 10, 5, 2, 0] },
  { name: 'K-163', aliases: ['sect163k1', 'ansit163k1', 'wap-wsg-idm-ecid-wtls3'], poly: [163, 7, 6, 3, 0] },
  { name: 'K-233', aliases: ['sect233k1', 'wap-wsg-idm-ecid-wtls10', 'ansit233k1'], poly: [233, 74, 0] },
  { name: 'K-283', aliases: ['sect283k1', 'ansit283k1'], poly: [283, 12, 7, 5, 0] },
];
