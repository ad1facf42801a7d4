import type { Design } from '../design';
import type { Scheme } from './shared/scheme';
import { drawScheme } from './shared/schemeDiagram';
import { explainScheme } from './shared/schemeExplanation';

const scheme: Scheme = {
  bitsEach: 2,
  booth: true,
  parallel: false,
  preparation: [[{ kind: 'scale', to: 2, from: 'z', factor: 2 }, { kind: 'clear' }]],
  publishedPath:
    'The thesis counts 4 adders and 5 multiplexers, as it charges three for the adder/subtractor.',
};

export const r4bim: Design = {
  id: 'r4bim',
  title: 'Booth (R4BIM)',
  summary: 'Quadruples the accumulator, then adds or subtracts 0, x or 2x for two bits of y.',
  family: 'booth',
  operator: 'multiply',
  radix: 4,
  module: 'mul_r4bim',
  source: 'Javeed 2016, §3.5',
  latency: (bits) => Math.floor(bits / 2) + 3,
  latencyText: '⌊n/2⌋ + 3',
  explanation: explainScheme(scheme),
  diagram: drawScheme(scheme),
};
