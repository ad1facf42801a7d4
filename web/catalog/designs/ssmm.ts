import type { Design } from '../design';
import { type Diagram, is, multiplexer, register, wire } from '../diagram';
import { BIT_COLUMN, BIT_WIRE, countedLoop, shiftRegister } from './shared/countedLoop';
import { modAdd, modTimes } from './shared/modular';
import { registerColumns } from './shared/phrases';
import { askForU, askForZ, doublingSentence, shiftSubInvariant } from './shared/shiftSub';

const explanation = countedLoop({
  algorithm: [
    { text: 'z ← 0; u ← x' },
    { text: 'for i from 0 to n − 1' },
    { text: 'if yᵢ = 1: z ← z + u', indent: 1 },
    { text: 'if z ≥ p: z ← z − p', indent: 1 },
    { text: 'u ← 2u', indent: 1 },
    { text: 'if u ≥ p: u ← u − p', indent: 1 },
    { text: 'return z' },
  ],
  registers: registerColumns('z', 'u'),
  wires: [BIT_COLUMN, { label: 'z + u', signal: 'u_add.raw' }],
  load: ({ show, x, y }) => `Load u = x = ${show(x)} and y = ${show(y)}, and clear z.`,
  iterate(moment, place) {
    const { now, show } = moment;
    const [z, u, raw, sum] = ['z_q', 'u_q', 'u_add.raw', 'sum'].map((name) => show(now(name)));
    const reduction = now('u_add.correct') ? `less p: ${sum}` : 'which is below p';
    const addition = now('digit') ? `1, so add u: ${z} + ${u} = ${raw}, ${reduction}` : `0, so z stays ${z}`;
    return {
      lines: now('digit') ? [2, 3, 4, 5] : [4, 5],
      sentence: `Bit ${place} of y is ${addition}. ${doublingSentence(moment, 'u_double.raw')}`,
      prompt: `Bit ${place} of y is ${now('digit')}. What will z and u be?`,
      questions: [askForZ(moment), askForU(moment)],
    };
  },
  invariant: shiftSubInvariant,
});

const loads = is('looping');

const diagram: Diagram = {
  parts: [
    register('z', [140, 40], 'z_q', { loads }),
    register('u', [500, 40], 'u_q', { loads }),
    shiftRegister([500, 250], 'bottom', loads),
    modAdd('add', [260, 150], 'u_add', 'sum'),
    modTimes(2, 'double', [500, 150], 'u_double', 'doubled'),
    multiplexer('keep', [200, 250], 'z_d', 'digit', ['0', '1'], { width: 240 }),
  ],
  wires: [
    wire('z', 'keep.0'),
    wire('z', 'add.t-30', { via: [95] }),
    wire('u', 'add.t+30', { via: [95] }),
    wire('u', 'double'),
    wire('add', 'keep.1'),
    wire('y.l', 'keep.r', BIT_WIRE),
    wire('keep', 'z.l', { via: [310, 40] }),
    wire('double', 'u.r', { via: [205, 640] }),
  ],
  criticalPath: ['z', 'add', 'keep', 'z'],
  publishedPath: 'The paper counts two adders and two multiplexers.',
};

export const ssmm: Design = {
  id: 'ssmm',
  title: 'Shift-sub (SSMM)',
  summary: 'Reads y from its low bit, and doubles x beside the addition.',
  family: 'shift-sub',
  operator: 'multiply',
  radix: 2,
  module: 'mul_ssmm',
  source: 'Li 2023, §3.3',
  latency: (bits) => bits + 2,
  latencyText: 'n + 2',
  explanation,
  diagram,
};
