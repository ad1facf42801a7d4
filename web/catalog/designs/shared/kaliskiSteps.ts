// The words for Kaliski's inverter. Its figure is in ../kaliski.ts.
import { type Condition, is } from '../../diagram';
import type { Explanation, Invariant, Moment, Step } from '../../explanation';
import { askFor, plainStep, registerColumn, registerColumns, twoTo } from './phrases';

/** `phase_e` in the RTL. */
export const [shrinking, negating, doubling] = [is('phase', 1), is('phase', 2), is('phase', 3)];
const started: Condition = ({ cycle }) => cycle > 0;
const countText = ({ now }: Moment): string => String(now('k_q'));

function shrink(moment: Moment): Step {
  const { now, next, show } = moment;
  const bothOdd = now('both_odd') === 1n;
  // Each of u and v has a partner that gathers the sum, and one that doubles.
  const [picked, other, gathers, doubles] = now('pick_u')
    ? (['u', 'v', 'r', 's'] as const)
    : (['v', 'u', 's', 'r'] as const);
  const [before, after] = [(name: string) => now(`${name}_q`), (name: string) => show(next(`${name}_q`))];
  const change = bothOdd
    ? `u and v are odd, and ${picked === 'u' ? 'u > v' : 'v ≥ u'}: ${picked} becomes (${picked} − ${other})/2 = ` +
      `${after(picked)}, ${gathers} becomes r + s = ${after(gathers)},`
    : `${picked} is even, so it halves to ${after(picked)},`;
  const rule =
    'Halve whichever of u and v is even. If both are odd, halve their difference in place of the greater, or of v if they are equal.';
  const partners =
    'When u shrinks, s doubles; when v shrinks, r doubles. After a subtraction, the other becomes r + s.';
  const questions = [
    askFor(moment, picked, rule, [
      [before(picked), 'This is the one that shrinks: the even one, or else the greater.'],
      [
        before(picked) - before(other),
        bothOdd
          ? 'The difference is even: halve it in the same step.'
          : 'It is even, so nothing is subtracted.',
      ],
      [before(picked) >> 1n, 'It is odd, so subtract the other before halving.'],
    ]),
    askFor(moment, other, rule, [[before(other) >> 1n, 'Only one of u and v changes in a step.']]),
    askFor(moment, doubles, partners, [
      [before(doubles), `${picked} shrinks in this step, so this one doubles.`],
      [now('sum'), `${picked} shrinks in this step, so this one doubles, and takes no sum.`],
    ]),
    askFor(moment, gathers, partners, [
      [2n * before(gathers), `${picked} shrinks in this step, so it is ${doubles} that doubles.`],
      [before(gathers), 'u and v are subtracted, so r and s are added.'],
      [now('sum'), 'Nothing is subtracted in this step, so nothing is added.'],
      [before(gathers) + 2n * before(doubles), `Add ${doubles} as it is now, before it doubles.`],
    ]),
  ];
  return {
    lines: [(bothOdd ? 4 : 2) + (picked === 'u' ? 0 : 1), 6],
    sentence: `${change} and ${doubles} doubles to ${after(doubles)}.`,
    prompt: 'Look at whether u and v are even, and which is greater. What will u, v, r and s be?',
    // A fixed order, which does not give away the branch.
    questions: questions.sort(
      (first, second) => 'uvrs'.indexOf(first.column) - 'uvrs'.indexOf(second.column),
    ),
  };
}

function negate(moment: Moment): Step {
  const { now, show, p } = moment;
  const r = now('r_q');
  return {
    lines: [7],
    sentence: `v is 0, so phase 1 is over, after k = ${now('k_q')} steps. Negating r mod p gives ${show(now('negated'))}, which is 2ᵏ/x.`,
    prompt: 'v is 0, so phase 1 is over. What will r be once it is negated?',
    questions: [
      askFor(moment, 'r', 'Take r from p, and add p if that is negative.', [
        [r % p, 'Phase 1 leaves the negative of what we want. Negate it mod p.'],
        [p - r, 'That is below zero: add p.'],
      ]),
    ],
  };
}

function double(moment: Moment): Step {
  const { now, show, bits } = moment;
  const reduction = now('u_double.correct') ? `less p: ${show(now('doubled'))}` : 'which is below p';
  const reason = `k = ${now('k_q')} is short of 2n = ${2 * bits}`;
  return {
    lines: [8, 9],
    sentence: `${reason}, so r doubles to ${show(now('u_double.raw'))}, ${reduction}.`,
    prompt: `${reason}. What will r be?`,
    questions: [
      askFor(moment, 'r', 'Double r, and take p away if that reaches p.', [
        [now('u_double.raw'), 'Unlike phase 1, phase 2 reduces: take p away.'],
      ]),
    ],
  };
}

function invariant({ now, show, p, x }: Moment): Invariant {
  const [u, v, r, s, k] = [now('u_q'), now('v_q'), now('r_q'), now('s_q'), now('k_q')];
  const power = twoTo(Number(k));
  if (now('negated_q')) {
    const holds = (x * r - (1n << k)) % p === 0n;
    return { statement: 'x·r ≡ 2ᵏ (mod p)', working: `${show(x)}·${show(r)} ≡ ${power}`, holds };
  }
  return {
    statement: 'x·r ≡ −u·2ᵏ and x·s ≡ v·2ᵏ (mod p)',
    working: `${show(x)}·${show(r)} ≡ −${show(u)}·${power} and ${show(x)}·${show(s)} ≡ ${show(v)}·${power}`,
    holds: (x * r + (u << k)) % p === 0n && (x * s - (v << k)) % p === 0n,
  };
}

function phaseText(moment: Moment): string {
  if (shrinking(moment)) return '1: shrink u and v';
  if (negating(moment)) return 'End of 1: negate r';
  return doubling(moment) ? '2: double r' : 'Done';
}

export const kaliskiExplanation: Explanation = {
  algorithm: [
    { text: 'u ← p; v ← x; r ← 0; s ← 1; k ← 0' },
    { text: 'while v > 0' },
    { text: 'if u is even: u ← u/2; s ← 2s', indent: 1 },
    { text: 'else if v is even: v ← v/2; r ← 2r', indent: 1 },
    { text: 'else if u > v: u ← (u − v)/2; r ← r + s; s ← 2s', indent: 1 },
    { text: 'else: v ← (v − u)/2; s ← r + s; r ← 2r', indent: 1 },
    { text: 'k ← k + 1', indent: 1 },
    { text: 'r ← −r mod p' },
    { text: 'while k < 2n' },
    { text: 'r ← 2r mod p; k ← k + 1', indent: 1 },
    { text: 'return r = 2²ⁿ/x mod p' },
  ],
  columns: [...registerColumns('u', 'v', 'r', 's'), { ...registerColumn('k', 'k_q'), text: countText }],
  step(moment) {
    const { cycle, now, show, p, x, bits } = moment;
    if (cycle === 0)
      return plainStep([0], `Load u = p = ${show(p)} and v = x = ${show(x)}, with r = 0 and s = 1.`);
    if (shrinking(moment)) return shrink(moment);
    if (negating(moment)) return negate(moment);
    if (doubling(moment)) return double(moment);
    return plainStep([10], `Done: R²/x mod p is ${show(now('result_o'))}, with R = ${twoTo(bits)}.`);
  },
  invariant,
  asides: (moment) =>
    started(moment)
      ? [
          { label: 'Phase', text: phaseText(moment) },
          { label: 'Doublings, k', text: `${countText(moment)} of ${2 * moment.bits}` },
        ]
      : [],
};
