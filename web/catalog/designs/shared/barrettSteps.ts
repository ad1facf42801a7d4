import type { Aside, Explanation, Moment, Step } from '../../explanation';
import {
  barrettGrid,
  barrettInvariant,
  digitCount,
  during,
  hasZ,
  multiplying,
  stageOf,
} from './barrettPhases';
import { askFor, plainStep, registerColumn, registerColumns, twoTo } from './phrases';

function productStep(moment: Moment): Step {
  const { now, show } = moment;
  const stage = Number(stageOf(moment));
  const [t, a, digit, place] = [now('t_q'), now('a'), now('digit'), Number(now('place_q'))];
  const name = ['x·y', 'μ times the top of x·y'][stage] ?? 'q·p';
  const opening = `Product ${stage + 1} of 3 is ${name}. Digit ${place} of b is ${digit}`;
  return {
    lines: [1 + 2 * stage],
    sentence: `${opening}, so t becomes 16·${show(t)} + ${digit}·${show(a)} = ${show(now('sum'))}.`,
    prompt: `${opening}. What will t be?`,
    questions: [
      askFor(moment, 't', `Multiply t by 16, and add the digit times ${['x', 'μ'][stage] ?? 'p'}.`, [
        [t + now('partial'), 't is multiplied by 16 before anything is added.'],
        [now('shifted'), 'This digit is not zero, so a multiple is added.'],
        [now('sum') % moment.p, 'Nothing is reduced here: the product grows to double width.'],
      ]),
    ],
    ...(stage === 0 ? { digit: place, digitValue: digit } : {}),
  };
}

function truncateStep(moment: Moment): Step {
  const { now, show, bits } = moment;
  const [t, top] = [now('t_q'), now('top_q')];
  return {
    lines: [2],
    sentence:
      `The double-width product is x·y = ${show(t)}. Its top, from bit ${top} up, goes to b: ${show(now('truncated'))}. ` +
      `Its low ${bits + 2} bits go to z: ${show(now('t_low'))}.`,
    prompt: `t is the whole of x·y, and p has k = ${top + 1n} bits. What will b and z be?`,
    questions: [
      askFor(moment, 'b', 'Drop the low k − 1 bits of t.', [
        [t >> (top + 1n), 'That drops k bits, which is one too many.'],
        [t / moment.p, 'That is the true quotient. The hardware only shifts.'],
      ]),
      askFor(moment, 'z', 'Keep the low n + 2 bits of t.', [
        [t, 'The remainder will be below 3p, so z keeps only n + 2 bits.'],
        [BigInt.asUintN(bits, t), 'z keeps two more bits than n.'],
      ]),
    ],
  };
}

function estimateStep(moment: Moment): Step {
  const { now, show, bits, p, x, y } = moment;
  return {
    lines: [4],
    sentence: `Dropping ${bits + 1} bits of t = ${show(now('t_q'))} estimates the quotient: q = ${show(now('estimate'))}. It is at most 2 too small.`,
    prompt: 'b takes the estimate q of the quotient. What will it be?',
    questions: [
      askFor(moment, 'b', 'Drop the low n + 1 bits of t.', [
        [(x * y) / p, 'That is the true quotient. The estimate falls short here.'],
        [now('t_q') >> BigInt(bits), 'That drops n bits, which is one too few.'],
      ]),
    ],
  };
}

function subtractStep(moment: Moment): Step {
  const { now, show, bits, p } = moment;
  const [z, taken] = [now('z_q'), now('t_low')];
  return {
    lines: [6],
    sentence: `x·y − q·p is below 3p, so its low bits are all of it: ${show(z)} − ${show(taken)} mod ${twoTo(bits + 2)} = ${show(now('difference'))}.`,
    prompt: `t is q·p, and z has ${bits + 2} bits. What will z be?`,
    questions: [
      askFor(moment, 'z', 'Take t from z, modulo 2ⁿ⁺².', [
        [z - taken, 'The difference wraps round: add 2ⁿ⁺².'],
        [now('difference') % p, 'The corrections come in the next two cycles.'],
      ]),
    ],
  };
}

function correctStep(moment: Moment): Step {
  const { now, show, cycle, cycles, p } = moment;
  const z = now('z_q');
  const opening = `Correction ${cycle - cycles + 3} of 2`;
  return {
    lines: [7],
    sentence: now('borrow')
      ? `${opening}: z = ${show(z)} is below p, so it stays. The cycle is spent anyway, to keep the time constant.`
      : `${opening}: z = ${show(z)} is not below p, so q was too small. Take p away: ${show(now('difference'))}.`,
    prompt: `${opening}. What will z be?`,
    questions: [
      askFor(moment, 'z', 'Take p away once, unless z is below p.', [
        [z, 'z is not below p yet.'],
        [z - p, 'z is below p already.'],
        [z % p, 'One cycle takes p away only once.'],
      ]),
    ],
  };
}

function step(moment: Moment): Step {
  const { cycle, now, show, x, y } = moment;
  if (cycle === 0) {
    const mu = show(now('precomputed_i'));
    return plainStep(
      [0],
      `Load x = ${show(x)} and b = y = ${show(y)}. The reciprocal μ = ${mu} is worked out once for each p.`,
    );
  }
  if (multiplying(moment)) return productStep(moment);
  if (during('truncate')(moment)) return truncateStep(moment);
  if (during('estimate')(moment)) return estimateStep(moment);
  if (during('subtract')(moment)) return subtractStep(moment);
  if (during('correct')(moment)) return correctStep(moment);
  return plainStep([8], `Done: x·y mod p is ${show(now('result_o'))}.`);
}

function asides(moment: Moment): Aside[] {
  const { now, show, cycle, p, x, y } = moment;
  const mu = { label: 'μ', text: show(now('precomputed_i')) };
  if (cycle === 0 || stageOf(moment) < 2n) return [mu];
  const needed = String((x * y) / p - now('b_q'));
  return [mu, { label: 'Corrections that q needs', text: needed, revealing: true }];
}

export const barrettExplanation: Explanation = {
  algorithm: [
    { text: 'μ = ⌊2ⁿ⁺ᵏ / p⌋, where p has k bits' },
    { text: 't ← x·y' },
    { text: 'b ← ⌊t / 2ᵏ⁻¹⌋; z ← t mod 2ⁿ⁺²' },
    { text: 't ← μ·b' },
    { text: 'b ← q = ⌊t / 2ⁿ⁺¹⌋' },
    { text: 't ← p·b' },
    { text: 'z ← z − t mod 2ⁿ⁺²' },
    { text: 'twice: if z ≥ p: z ← z − p' },
    { text: 'return z' },
  ],
  columns: [
    ...registerColumns('t', 'b'),
    { ...registerColumn('z', 'z_q'), matters: hasZ },
    {
      label: 'digit',
      signal: 'digit',
      kind: 'wire',
      text: ({ now }) => String(now('digit')),
      matters: multiplying,
    },
  ],
  digits: ({ bits }) => ({ operand: 'y', bitsEach: 4, count: digitCount(bits) }),
  step,
  invariant: barrettInvariant,
  asides,
  grid: barrettGrid,
};
