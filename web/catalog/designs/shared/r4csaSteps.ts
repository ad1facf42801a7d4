import { binary, is } from '../../diagram';
import type { Aside, Explanation, Invariant, Moment, Operands, Question, Step } from '../../explanation';
import { HALF_RULES } from './carrySave';
import { askFor, plainStep, power, registerColumn, registerColumns, showSigned, twoTo } from './phrases';

export const [looping, resolving, correcting] = [is('looping'), is('resolving'), is('correcting')];

export const boothDigits = (bits: number): number => Math.floor(bits / 2) + 1;
const biasOf = ({ bits }: Operands): bigint => 2n << BigInt(bits);
const digitOf = ({ now }: Moment): bigint => (now('subtract') ? -now('magnitude') : now('magnitude'));
const withSign = (value: bigint): string => (value < 0n ? `−${-value}` : `${value > 0n ? '+' : ''}${value}`);
export const digitText = (moment: Moment): string => withSign(digitOf(moment));
export const quotientText = ({ now }: Moment): string => withSign(BigInt.asIntN(2, now('q')));

const inPieces = ({ cycle, cycles }: Moment): boolean => cycle < cycles - 1;

/** The value that the registers stand for. */
function zOf(moment: Moment): bigint {
  const { now, bits } = moment;
  if (!inPieces(moment)) return BigInt.asIntN(bits + 1, now('s_q'));
  return now('s_q') + now('c_q') + now('spill_q') - biasOf(moment);
}

function askForHalf(moment: Moment, half: 's' | 'c'): Question {
  const { now, next } = moment;
  const hint =
    `${HALF_RULES[half]} The first adder takes b + digit·x. If the window's top bit is set, it takes 1 less, and that 1 ` +
    'is its lowest carry. The second takes 2b + q·p. Then drop two bits.';
  return askFor(moment, half, hint, [
    [now(`cleared_${half}`), 'That is this half before the division by 4.'],
    [now(`added_${half}`) >> 2n, 'The second adder is never skipped: even with q = 0 it adds 2b.'],
    [next(half === 's' ? 'c_q' : 's_q'), 'That is the other half of the pair.'],
    [next('s_q') + next('c_q'), 'That is the total of the pair, not this half.'],
  ]);
}

function loopStep(moment: Moment): Step {
  const { now, next, show, cycle } = moment;
  const digit = cycle - 1;
  const recoded = `Window ${digit} of y is ${binary('u_booth.window_i', 3)(moment)}₂`;
  const inverted = now('subtract') ? `, added as ${show(now('x_term'))} and a carry of 1` : '';
  const after = zOf({ ...moment, now: next });
  return {
    lines: [2, 3, 4, 5],
    digit,
    digitValue: digitOf(moment),
    sentence:
      `${recoded}, the digit ${digitText(moment)}${inverted}. The sum is ${now('low')} mod 4, so ` +
      `q = ${quotientText(moment)} times p clears its two low bits. A quarter is the pair ` +
      `(${show(now('s_d'))}, ${show(now('c_d'))}) with a spill of ${now('spill_d')}, which stands for z = ${showSigned(moment, after)}.`,
    prompt: `${recoded}, and the bias b is ${twoTo(moment.bits + 1)}. What will s and c be?`,
    questions: [askForHalf(moment, 's'), askForHalf(moment, 'c')],
  };
}

function resolveStep(moment: Moment): Step {
  const { now, show, bits } = moment;
  const [s, c, spill] = [now('s_q'), now('c_q'), now('spill_q')];
  return {
    lines: [6],
    sentence:
      `Carries travel at last: ${show(s)} + ${show(c)} + ${spill} is ${show(now('total'))} in ${bits + 1} bits, ` +
      'which drops the bias. c takes p, ready for the correction.',
    prompt: 'The loop is over, and an ordinary adder totals the pieces. What will s be?',
    questions: [
      askFor(moment, 's', 'Add s, c and the spill, and keep the low n + 1 bits.', [
        [s + c + spill, 'That still holds the bias. Keep only n + 1 bits.'],
        [BigInt.asUintN(bits + 1, s + c), 'The spill is added too.'],
        [s ^ c, 'This is an ordinary addition, in which carries travel.'],
      ]),
    ],
  };
}

function correctStep(moment: Moment): Step {
  const { now, show, bits, p } = moment;
  const z = showSigned(moment, zOf(moment));
  return {
    lines: [7],
    sentence: now('negative')
      ? `Bit ${bits} of s is set, so it stands for ${z}. The same adder adds p: ${show(now('total'))}.`
      : `Bit ${bits} of s is clear, so ${z} is not negative, and it stays.`,
    prompt: `s is in two's complement, with its sign in bit ${bits}. What will s be?`,
    questions: [
      askFor(moment, 's', 'If the sign bit is set, add p and keep n + 1 bits. If not, s stays.', [
        [now('s_q'), 'The sign bit is set, so p is added.'],
        [now('s_q') + p, now('negative') ? 'The carry out of bit n is dropped.' : 's is not negative.'],
      ]),
    ],
  };
}

function step(moment: Moment): Step {
  const { cycle, now, show, bits, x, y } = moment;
  if (cycle === 0) {
    return plainStep(
      [0],
      `Load x = ${show(x)} and y = ${show(y)}. z is kept as s + c + spill − b, where the bias b = ${twoTo(bits + 1)} ` +
        'keeps the pieces from going negative. So s starts at b.',
    );
  }
  if (looping(moment)) return loopStep(moment);
  if (resolving(moment)) return resolveStep(moment);
  if (correcting(moment)) return correctStep(moment);
  const count = boothDigits(bits);
  return plainStep(
    [8],
    `Done: x·y/R mod p is ${show(now('result_o'))}. The ${count} steps divided by R = ${twoTo(2 * count)}.`,
  );
}

function invariant(moment: Moment): Invariant {
  const { now, show, cycle, bits, p, x, y } = moment;
  const steps = Math.min(cycle - 1, boothDigits(bits));
  // Booth digits read the bits so far as a signed number.
  const taken = BigInt.asIntN(2 * steps, y);
  const z = inPieces(moment)
    ? `(${show(now('s_q'))} + ${show(now('c_q'))} + ${now('spill_q')} − ${twoTo(bits + 1)})`
    : showSigned(moment, zOf(moment));
  return {
    statement: 'After i steps, z·4ⁱ ≡ x·(the value of i digits of y) (mod p)',
    working: `${z}·${power(4, steps)} ≡ ${show(x)}·${taken < 0n ? `(${showSigned(moment, taken)})` : show(taken)}`,
    holds: ((zOf(moment) << BigInt(2 * steps)) - x * taken) % p === 0n,
  };
}

function asides(moment: Moment): Aside[] {
  if (moment.cycle === 0) return [];
  const label = inPieces(moment) ? 'z = s + c + spill − b' : 'z = s, with its sign';
  return [{ label, text: showSigned(moment, zOf(moment)), revealing: !looping(moment) }];
}

export const r4csaExplanation: Explanation = {
  algorithm: [
    { text: '(s, c) ← (b, 0), with b = 2ⁿ⁺¹' },
    { text: 'for each Booth digit of y, low first' },
    { text: 'A ← CSA(s, c, b + digit·x)', indent: 1 },
    { text: 'q ← −(A + spill)/p mod 4', indent: 1 },
    { text: 'B ← CSA(A, 2b + q·p)', indent: 1 },
    { text: '(s, c, spill) ← (B + spill)/4', indent: 1 },
    { text: 's ← s + c + spill − b' },
    { text: 'if s < 0: s ← s + p' },
    { text: 'return s = x·y/R mod p' },
  ],
  columns: [
    ...registerColumns('s', 'c'),
    { ...registerColumn('spill', 'spill_q'), text: binary('spill_q', 1) },
    { label: 'digit', signal: 'magnitude', kind: 'wire', text: digitText, matters: looping },
    { label: 'q', signal: 'q', kind: 'wire', text: quotientText, matters: looping },
  ],
  digits: ({ bits }) => ({ operand: 'y', bitsEach: 2, count: boothDigits(bits), booth: true }),
  step,
  invariant,
  asides,
};
