// Reads rtl/field/sign_detector.sv, and says in words what its windows decide.
import { indices } from '../../../math/lists';
import type { Aside, Moment } from '../../explanation';

const MOST_SHOWN = 4;

/** The windows from the top down, for the detector with this instance name. */
export function signWindows({ now, bits }: Moment, unit: string): Aside[] {
  const has = (signal: string, window: number): boolean =>
    ((now(`${unit}.${signal}`) >> BigInt(window)) & 1n) === 1n;
  const windows = indices(Math.ceil(bits / 4)).reverse();
  const deciding = windows.find((window) => has('makes', window) || has('stops', window));

  const describe = (window: number): Aside => {
    const size = Math.min(4, bits - 4 * window);
    const slice = (signal: string): string =>
      BigInt.asUintN(size, now(`${unit}.${signal}`) >> BigInt(4 * window))
        .toString(2)
        .padStart(size, '0');
    const effect = has('makes', window)
      ? 'makes a carry'
      : has('stops', window)
        ? 'stops a carry'
        : 'passes one on';
    return {
      label: size === 1 ? `Window, bit ${4 * window}` : `Window, bits ${4 * window + size - 1}–${4 * window}`,
      text: `${slice('sum_i')} + ${slice('carry_i')} ${effect}${window === deciding ? ': it decides' : ''}`,
    };
  };
  const shown = windows.filter((window, index) => index < MOST_SHOWN || window === deciding);
  const hidden = windows.length - shown.length;
  const signOf = (signal: string): bigint => now(`${unit}.${signal}`) >> BigInt(bits);
  const sign = `${signOf('sum_i')} ⊕ ${signOf('carry_i')} ⊕ carry ${now(`${unit}.carry_arrives`)}`;
  return [
    ...shown.map(describe),
    ...(hidden > 0 ? [{ label: 'Other windows', text: `${hidden} more, which decide nothing` }] : []),
    {
      label: `Sign, bit ${bits}`,
      text: `${sign} = ${now(`${unit}.negative_o`) ? '1: negative' : '0: not negative'}`,
    },
  ].map((aside) => ({ ...aside, revealing: true }));
}
