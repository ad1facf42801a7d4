import type { Design } from '../design';
import type { Scheme } from './shared/scheme';
import { drawScheme } from './shared/schemeDiagram';
import { explainScheme } from './shared/schemeExplanation';

const scheme: Scheme = {
  bitsEach: 3,
  booth: false,
  parallel: true,
  preparation: [
    [
      { kind: 'scale', to: 2, from: 1, factor: 2 },
      { kind: 'scale', to: 4, from: 1, factor: 4 },
    ],
    [{ kind: 'add', makes: 3 }],
    [
      { kind: 'keep', to: 3 },
      { kind: 'add', makes: 5 },
    ],
    [
      { kind: 'keep', to: 5 },
      { kind: 'scale', to: 6, from: 3, factor: 2 },
      { kind: 'add', makes: 7 },
    ],
    [{ kind: 'keep', to: 7 }, { kind: 'clear' }],
  ],
  publishedPath: 'The thesis counts 3 adders and 4 multiplexers, with the one at the register’s input.',
};

export const r8pim: Design = {
  id: 'r8pim',
  title: 'Parallel interleaved (R8PIM)',
  summary: 'Takes three bits of y a cycle, and keeps all seven multiples of x at the weight of that digit.',
  family: 'interleaved',
  operator: 'multiply',
  radix: 8,
  module: 'mul_r8pim',
  source: 'Javeed 2016, §4.6',
  latency: (bits) => Math.floor(bits / 3) + 7,
  latencyText: '⌊n/3⌋ + 7',
  explanation: explainScheme(scheme),
  diagram: drawScheme(scheme),
};
