// Where Barrett's multiplier is among its three products, and what that makes of its registers.
import { type Condition, is } from '../../diagram';
import type { Grid, Invariant, Moment } from '../../explanation';
import { running } from './phrases';

/** As the RTL numbers them. */
const PHASES = ['product', 'truncate', 'scale', 'estimate', 'multiple', 'subtract', 'correct'] as const;

export function during(...phases: readonly (typeof PHASES)[number][]): Condition {
  const isPhase = is('phase_q', ...phases.map((phase) => PHASES.indexOf(phase)));
  return (moment) => running(moment) && isPhase(moment);
}

export const multiplying = during('product', 'scale', 'multiple');
export const digitCount = (bits: number): number => Math.floor(bits / 4) + 1;
export const hasZ: Condition = ({ cycle, bits }) => cycle > digitCount(bits) + 1;
/** 0 for x·y, 1 for the estimate, 2 for q·p, and 3 for the corrections. */
export const stageOf = ({ now }: Moment): bigint => now('phase_q') >> 1n;

export function barrettInvariant(moment: Moment): Invariant {
  const { now, show, cycle, cycles, p, x, y } = moment;
  const [t, b, z] = [now('t_q'), now('b_q'), now('z_q')];
  const read = multiplying(moment) ? b >> (4n * (now('place_q') + 1n)) : b;
  const partial = (statement: string, a: bigint, isSound: boolean): Invariant => ({
    statement,
    working: `${show(t)} = ${show(a)}·${show(read)}`,
    holds: t === a * read && isSound,
  });
  switch (stageOf(moment)) {
    case 0n:
      return partial('t = x·(the digits of y so far)', x, b === y);
    case 1n: {
      const statement = 't = μ·(the digits of b so far), and b = ⌊x·y / 2ᵏ⁻¹⌋';
      return partial(statement, now('precomputed_i'), b === (x * y) >> now('top_q'));
    }
    case 2n: {
      const statement = 't = p·(the digits of b so far), and b is at most 2 below ⌊x·y / p⌋';
      return partial(statement, p, [0n, 1n, 2n].includes((x * y) / p - b));
    }
    default: {
      const bound = BigInt(cycles - cycle + 1);
      return {
        statement: `z ≡ x·y (mod p), and z < ${bound > 1n ? bound : ''}p`,
        working: `${show(z)} ≡ ${show(x)}·${show(y)}`,
        holds: (z - x * y) % p === 0n && z < bound * p,
      };
    }
  }
}

/** Longer values are cut every n bits, so that a double-width one still fits. */
const MOST_BITS_IN_DIGITS = 20;

export function barrettGrid(moment: Moment): Grid {
  const { bits, cycle, p } = moment;
  const now = cycle === 0 ? moment.next : moment.now;
  const stage = Number(stageOf({ ...moment, now }));
  const cellBits = bits > MOST_BITS_IN_DIGITS ? bits : 4;
  const cells = (length: number): number => Math.ceil(length / cellBits);
  const [a, b] = [['x', 'μ'][stage] ?? 'p', ['y', 'top of x·y'][stage] ?? 'q'];
  // The wire a means nothing between products, so its source is read.
  const factor = now(['x_q', 'precomputed_i'][stage] ?? 'p_i');
  const reads = multiplying(moment) ? [Math.floor((4 * Number(now('place_q'))) / cellBits)] : [];
  return {
    caption: `Each cell is ${cellBits} bits. The product t is twice as wide as p: interleaved designs never hold such a value.`,
    cellBits,
    rows: [
      { label: `a = ${a}`, value: factor, cells: cells(stage === 1 ? bits + 2 : bits) },
      { label: `b = ${b}`, value: now('b_q'), cells: cells(bits + 1), reads },
      { label: 't', value: now('t_q'), cells: cells(2 * bits + 1) },
      ...(hasZ(moment) ? [{ label: 'z', value: now('z_q'), cells: cells(bits + 2) }] : []),
      { label: 'p', value: p, cells: cells(bits) },
    ],
  };
}
