// Where CIOS is in its passes over the words, and what that makes of its registers.
import { type Condition, is } from '../../diagram';
import type { Grid, GridRow, Invariant, Moment, Operands } from '../../explanation';
import { running, twoTo } from './phrases';

/** The module's own default, which the core keeps. */
export const CORE_WORD = 32;

const inPhase =
  (phase: number): Condition =>
  (moment) =>
    running(moment) && is('phase_q', phase)(moment);
export const [multiplying, finding, reducing, subtracting] = [inPhase(0), inPhase(1), inPhase(2), inPhase(3)];

export const wordCount = (bits: number, chunk = CORE_WORD): number => Math.ceil(bits / chunk);
export const wordBits = ({ chunk = CORE_WORD }: Operands): number => chunk;
export const indicesOf = ({ now }: Moment): { i: number; j: number } => ({
  i: Number(now('i_q')),
  j: Number(now('j_q')),
});

export function ciosInvariant(moment: Moment): Invariant {
  const { now, show, bits, p, x, y } = moment;
  const { i, j } = indicesOf(moment);
  const w = wordBits(moment);
  const low = (value: bigint, words: number): bigint => BigInt.asUintN(words * w, value);
  const up = (value: bigint, words: number): bigint => value << BigInt(words * w);
  const [z, carry] = [now('z_q'), now('carry_q')];
  const whole = z + up(now('over_q'), wordCount(bits, w) + 1);

  const midPass = (statement: string, held: bigint, rows: number, a: bigint, b: bigint): Invariant => ({
    statement,
    working:
      `(${show(held)} + ${show(carry)}·${twoTo(j * w)})·${twoTo(i * w)} ≡ ` +
      `${show(x)}·${show(low(y, rows))} + ${show(low(a, j))}·${show(b)}·${twoTo(i * w)}`,
    holds: (up(held + up(carry, j) - low(a, j) * b, i) - x * low(y, rows)) % p === 0n,
  });
  if (multiplying(moment)) {
    const statement = '(z + C·Wʲ)·Wⁱ ≡ x·(y mod Wⁱ) + (x mod Wʲ)·y[i]·Wⁱ (mod p)';
    return midPass(statement, z, i, x, low(y >> BigInt(i * w), 1));
  }
  if (reducing(moment)) {
    const statement =
      'With the moved words put back, (z + C·Wʲ)·Wⁱ ≡ x·(y mod Wⁱ⁺¹) + (p mod Wʲ)·m·Wⁱ (mod p)';
    const moved = j === 0 ? 0n : up(low(z, j - 1), 1);
    return midPass(statement, whole - low(z, j) + moved, i + 1, p, now('m_q'));
  }
  const taken = low(y, finding(moment) ? i + 1 : i);
  return {
    statement: finding(moment) ? 'z·Wⁱ ≡ x·(y mod Wⁱ⁺¹) (mod p)' : 'z·Wˢ ≡ x·y (mod p)',
    working: `${show(whole)}·${twoTo(i * w)} ≡ ${show(x)}·${show(taken)}`,
    holds: (up(whole, i) - x * taken) % p === 0n,
  };
}

export function ciosGrid(moment: Moment): Grid {
  const { now, cycle, bits, p, x, y } = moment;
  const { i, j } = indicesOf(moment);
  const w = wordBits(moment);
  const words = wordCount(bits, w);
  const at = (index: number, ...phases: readonly Condition[]): number[] =>
    phases.some((holds) => holds(moment)) ? [index] : [];
  const hasDifference = cycle > 0 && is('phase_q', 3)(moment);
  const xRow: GridRow = hasDifference
    ? { label: 'x ← z − p', value: now('x_q'), cells: words, writes: at(j, subtracting) }
    : { label: 'x', value: x, cells: words, reads: at(j, multiplying) };
  return {
    caption: `Each cell is a word of ${w} bits. Word ${words} of z takes the carries.`,
    cellBits: w,
    rows: [
      { label: 'y', value: y, cells: words, reads: at(i, multiplying) },
      xRow,
      { label: 'p', value: p, cells: words, reads: at(j, reducing, subtracting) },
      {
        label: 'z',
        value: cycle === 0 ? 0n : now('z_q'),
        cells: words + 1,
        reads: at(j, running),
        writes: [
          ...at(j, multiplying),
          ...(j > 0 ? at(j - 1, reducing) : []),
          ...(j === words ? at(j, reducing) : []),
        ],
      },
    ],
  };
}
