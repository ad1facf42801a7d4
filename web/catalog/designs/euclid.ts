import type { Design } from '../design';
import {
  comparator,
  type Condition,
  constant,
  type Diagram,
  type Figure,
  is,
  multiplexer,
  type Part,
  register,
  shifter,
  subtractor,
  wire,
  type Wire,
} from '../diagram';
import type { Explanation, Moment, Slip, Step } from '../explanation';
import { modAddSub } from './shared/modular';
import { plainStep, question, registerColumns, running } from './shared/phrases';

const working: Condition = (moment) => running(moment) && !is('finished')(moment);
const picksU = is('pick_u');
const bothOdd = is('both_odd');

function shrinking(moment: Moment): Step {
  const { now, next, show, p } = moment;
  const value = (signal: string): string => show(now(signal));
  const [side, rival, own, other] = picksU(moment)
    ? (['u', 'v', 'a', 'b'] as const)
    : (['v', 'u', 'b', 'a'] as const);
  const odd = bothOdd(moment);
  const shrink = odd
    ? `Both are odd and ${side} ≥ ${rival}, so ${side} becomes (${value('picked')} − ${value('rival')})/2 = ${value('shrunk')}.`
    : `${side} = ${value('picked')} is even, so it halves to ${value('shrunk')}.`;
  const follower = `${odd ? `${own} − ${other} mod p` : own} = ${value('difference')}`;
  const halving =
    now('difference') % 2n === 1n ? 'is odd, so p is added before halving' : 'is even, and halves';
  const untouched = (name: string): Slip => ({
    value: now(`${name}_q`),
    hint: `${name} changes in this cycle.`,
  });
  return {
    lines: odd ? [picksU(moment) ? 4 : 5, 6] : [picksU(moment) ? 2 : 3, 6],
    sentence: `${shrink} ${follower} ${halving}: ${own} becomes ${value('halved')}.`,
    prompt: `In this cycle ${side} and ${own} change. What will they hold after the edge?`,
    questions: [
      question(
        side,
        next(`${side}_q`),
        'An even value is halved. If both are odd, first take the smaller from the larger.',
        [
          untouched(side),
          {
            value: now('picked') - now('rival'),
            hint: 'The difference is even, and is halved in the same cycle.',
          },
          { value: now('picked') / 2n, hint: `Both are odd, so subtract ${rival} before halving.` },
        ],
      ),
      question(
        own,
        next(`${own}_q`),
        `Do to ${own} what is done to ${side}, but modulo p. To halve an odd value, first add p.`,
        [
          untouched(own),
          { value: now('difference') / 2n, hint: 'An odd value cannot be halved as it is. Add p first.' },
          { value: now('difference'), hint: 'The difference must still be halved.' },
          { value: now('evened'), hint: 'Adding p made it even. Now halve it.' },
          { value: (now('difference') + p) / 2n, hint: 'p is added only to an odd value.' },
          {
            value: (now('own') + (now('own') % 2n) * p) / 2n,
            hint: `Both are odd, so subtract ${other} before halving.`,
          },
        ],
      ),
    ],
  };
}

const explanation: Explanation = {
  algorithm: [
    { text: 'u ← y, v ← p, a ← x, b ← 0' },
    { text: 'while u ≠ 1 and v ≠ 1' },
    { text: 'if u even: halve u and a', indent: 1 },
    { text: 'else if v even: halve v and b', indent: 1 },
    { text: 'else if u ≥ v: u ← (u−v)/2, a ← (a−b)/2', indent: 1 },
    { text: 'else: v ← (v−u)/2, b ← (b−a)/2', indent: 1 },
    { text: '(a, b mod p: to halve an odd one, add p)', indent: 1 },
    { text: 'wait until cycle 2n' },
    { text: 'return a if u = 1, else b' },
  ],
  columns: [
    ...registerColumns('u', 'v', 'a', 'b'),
    { label: 'new u or v', signal: 'shrunk', kind: 'wire', matters: working },
    { label: 'new a or b', signal: 'halved', kind: 'wire', matters: working },
  ],
  step(moment) {
    const { cycle, cycles, now, show, x, y, p } = moment;
    if (working(moment)) return shrinking(moment);
    if (cycle === 0)
      return plainStep(
        [0],
        `The first edge loads u = y = ${show(y)}, v = p = ${show(p)}, a = x = ${show(x)} and b = 0.`,
      );
    const [side, holder] = now('u_q') === 1n ? ['u', 'a'] : ['v', 'b'];
    const result = show(now('result_o'));
    if (cycle === cycles) {
      const quotient = `${show(x)}/${show(y)} mod ${show(p)} = ${result}`;
      return plainStep(
        [8],
        `Done after ${cycles} cycles: ${holder} holds ${quotient}.`,
        `Done: ${holder} is the quotient.`,
      );
    }
    const wait = `The divider waits until cycle ${cycles}, so that its time says nothing about y.`;
    return plainStep([7], `${side} has reached 1, so ${holder} = ${result} is the quotient. ${wait}`, wait);
  },
  invariant({ now, show, x, y, p }) {
    const pairs = [
      [now('a_q'), now('u_q')],
      [now('b_q'), now('v_q')],
    ] as const;
    return {
      statement: 'a·y ≡ x·u, b·y ≡ x·v',
      working: pairs.map(([own, side]) => `${show(own)}·${show(y)} ≡ ${show(x)}·${show(side)}`).join(', '),
      holds: pairs.every(([own, side]) => (own * y - x * side) % p === 0n),
    };
  },
};

type Pair = readonly [string, string];

/** Both halves have one shape: two registers, the one that changes, what is taken from it, and the way back. */
function half(
  x: number,
  edge: number,
  [first, second]: Pair,
  [kept, taken]: Pair,
  [subtract, halve]: readonly [Part, Part],
): Figure {
  const back = (name: string, side: boolean): Wire =>
    wire(halve.id, name, {
      via: [358, edge, 2],
      when: (moment) => working(moment) && picksU(moment) === side,
    });
  return {
    parts: [
      register(first, [x, 36], `${first}_q`),
      register(second, [x + 144, 36], `${second}_q`),
      multiplexer(kept, [x + 24, 146], kept, (moment) => BigInt(!picksU(moment)), [first, second]),
      multiplexer(
        taken,
        [x + 144, 146],
        taken,
        (moment) => (bothOdd(moment) ? BigInt(picksU(moment)) : 2n),
        [first, second, '0'],
        { width: 108 },
      ),
      constant(`no ${taken}`, [x + 180, 110], undefined, { label: '0' }),
      subtract,
      halve,
    ],
    wires: [
      wire(first, `${kept}.0`),
      wire(first, `${taken}.0`, { via: [68] }),
      wire(second, `${kept}.1`, { via: [88] }),
      wire(second, `${taken}.1`),
      wire(`no ${taken}`, `${taken}.2`),
      wire(kept, subtract.id),
      wire(taken, subtract.id),
      wire('compare', `${kept}.b+26`, { via: [182] }),
      wire('compare', `${taken}.b+30`, { via: [182] }),
      wire(subtract.id, halve.id),
      back(first, true),
      back(second, false),
    ],
  };
}

const integers = half(
  76,
  0,
  ['u', 'v'],
  ['picked', 'rival'],
  [
    subtractor('subtract', [160, 238], ({ now }) => now('picked') - now('rival'), { width: 160, height: 32 }),
    shifter('halve', [160, 308], 'shrunk', { label: '÷ 2', height: 32 }),
  ],
);
const residues = half(
  470,
  696,
  ['a', 'b'],
  ['own', 'other'],
  [
    // It only ever subtracts, so it needs no multiplexer for the sign.
    modAddSub('subtract mod p', [554, 238], 'u_subtract', 'difference', {
      label: '− mod p',
      width: 160,
      delay: { adders: 2, multiplexers: 1 },
    }),
    shifter('halve mod p', [554, 308], 'halved', {
      label: '+ p if odd, ÷ 2',
      noun: 'modular halver',
      width: 130,
      height: 32,
      delay: { adders: 1, multiplexers: 1 },
    }),
  ],
);

const diagram: Diagram = {
  parts: [
    ...integers.parts,
    ...residues.parts,
    comparator('compare', [346, 78], 'pick_u', {
      label: 'even? u ≥ v?',
      width: 104,
      height: 40,
      text: (moment) => (picksU(moment) ? 'shrink u' : 'shrink v'),
    }),
  ],
  wires: [
    ...integers.wires,
    ...residues.wires,
    wire('u', 'compare.l-10', { via: [68] }),
    wire('v', 'compare.l+10'),
  ],
  criticalPath: ['u', 'compare', 'other', 'subtract mod p', 'halve mod p', 'a'],
};

export const euclid: Design = {
  id: 'euclid',
  title: 'Binary Euclid divider',
  summary: 'Shrinks y and p to 1 by halving and subtracting, and does the same to x and 0 modulo p.',
  family: 'inverse',
  operator: 'divide',
  radix: 2,
  module: 'div_euclid',
  source: 'Javeed 2016, §3.3',
  latency: (bits) => 2 * bits,
  latencyText: '2n',
  needsOddModulus: true,
  explanation,
  diagram,
};
