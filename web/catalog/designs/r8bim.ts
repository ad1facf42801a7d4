import type { Design } from '../design';
import { TRIPLING, type Scheme } from './shared/scheme';
import { drawScheme } from './shared/schemeDiagram';
import { explainScheme } from './shared/schemeExplanation';

const scheme: Scheme = {
  bitsEach: 3,
  booth: true,
  parallel: false,
  preparation: [
    [
      { kind: 'scale', to: 2, from: 'z', factor: 2 },
      { kind: 'scale', to: 4, from: 'z', factor: 4 },
    ],
    ...TRIPLING,
  ],
  publishedPath:
    'The thesis counts 5 adders and 6 multiplexers, as it charges three for the adder/subtractor and has no bypass for z.',
};

export const r8bim: Design = {
  id: 'r8bim',
  title: 'Booth (R8BIM)',
  summary: 'Multiplies the accumulator by 8, then adds or subtracts up to 4x for three bits of y.',
  family: 'booth',
  operator: 'multiply',
  radix: 8,
  module: 'mul_r8bim',
  source: 'Javeed 2016, §3.6',
  latency: (bits) => Math.floor(bits / 3) + 5,
  latencyText: '⌊n/3⌋ + 5',
  explanation: explainScheme(scheme),
  diagram: drawScheme(scheme),
};
