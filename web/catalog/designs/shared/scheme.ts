// Seven of the thesis's multipliers add one multiple of x a cycle to an accumulator z. This is how they differ.
import { indices } from '../../../math/lists';
import { binary, type Condition } from '../../diagram';
import type { Digits, Moment, Operands } from '../../explanation';
import { running } from './phrases';

/** One transfer of the precomputation. Register k is Rk, which is to hold k·x. */
export type Move =
  /** Rk takes an early output of the doublers behind register `from`. */
  | { readonly kind: 'scale'; readonly to: number; readonly from: number | 'z'; readonly factor: number }
  /** z ← z + R2, which makes this multiple. */
  | { readonly kind: 'add'; readonly makes: number }
  | { readonly kind: 'keep'; readonly to: number }
  | { readonly kind: 'clear' };

export interface Scheme {
  readonly bitsEach: 1 | 2 | 3;
  readonly booth: boolean;
  /** Scales the multiples and reads y from the bottom, rather than scaling z and reading from the top. */
  readonly parallel: boolean;
  /** The transfers of each cycle between the start and the loop. */
  readonly preparation: readonly (readonly Move[])[];
  readonly publishedPath: string;
}

export const TRIPLING: Scheme['preparation'] = [
  [{ kind: 'add', makes: 3 }],
  [{ kind: 'keep', to: 3 }, { kind: 'clear' }],
];

export function radixOf({ bitsEach }: Scheme): 2 | 4 | 8 {
  return (2 ** bitsEach) as 2 | 4 | 8;
}

/** The k of every register Rk. */
export function multiplesOf(scheme: Scheme): number[] {
  return indices(scheme.booth ? radixOf(scheme) / 2 : radixOf(scheme) - 1).map((index) => index + 1);
}

interface Names {
  readonly label: (k: number | 'z') => string;
  readonly signal: (k: number | 'z') => string;
  readonly v: string;
  readonly select: string;
  readonly window: string;
  readonly scaled: string;
  readonly scaler: string;
}

/** Radix 2 has x as its only multiple, and plainer names in its RTL. */
export function namesOf(scheme: Scheme): Names {
  const single = scheme.bitsEach === 1;
  return {
    label: (k) => (k === 'z' ? 'z' : single ? 'x' : `R${k}`),
    signal: (k) => (k === 'z' ? 'z_q' : single ? 'x_q' : `r${k}_q`),
    v: single ? 'addend' : 'v',
    select: single ? 'digit' : 'select',
    window: scheme.booth ? 'window' : 'digit',
    scaled: single ? 'doubled' : `z_times${radixOf(scheme)}`,
    scaler: single ? 'u_double' : 'u_scale',
  };
}

export function digitsOf({ bitsEach, booth }: Scheme, { bits }: Operands): Digits {
  const count = booth ? Math.floor(bits / bitsEach) + 1 : Math.ceil(bits / bitsEach);
  return { operand: 'y', bitsEach, count, booth };
}

export function firstLoopCycle({ preparation }: Scheme): number {
  return preparation.length + 1;
}

/** The first cycle in which Rk holds its multiple. */
export function readyCycle({ preparation }: Scheme, k: number): number {
  return 2 + preparation.findIndex((moves) => moves.some((move) => 'to' in move && move.to === k));
}

/** The RTL numbers its phases: idle, each cycle of the precomputation, then the loop. */
export function looping(scheme: Scheme): Condition {
  if (scheme.preparation.length === 0) return running;
  return (moment) => running(moment) && Number(moment.now('phase')) === firstLoopCycle(scheme);
}

export function movesIn({ preparation }: Scheme, moment: Moment): readonly Move[] {
  if (preparation.length === 0 || !running(moment)) return [];
  return preparation[Number(moment.now('phase')) - 1] ?? [];
}

export function windowText(scheme: Scheme): (moment: Moment) => string {
  return binary(namesOf(scheme).window, scheme.bitsEach + Number(scheme.booth));
}

export function subtracting(scheme: Scheme, { now }: Moment): boolean {
  return scheme.booth && now('subtract') === 1n;
}

export function digitValue(scheme: Scheme, moment: Moment): bigint {
  const magnitude = moment.now(namesOf(scheme).select);
  return subtracting(scheme, moment) ? -magnitude : magnitude;
}

export function digitText(scheme: Scheme, moment: Moment): string {
  const value = digitValue(scheme, moment);
  return value < 0n ? `−${-value}` : `${scheme.booth && value > 0n ? '+' : ''}${value}`;
}
