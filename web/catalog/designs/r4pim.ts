import type { Design } from '../design';
import { TRIPLING, type Scheme } from './shared/scheme';
import { drawScheme } from './shared/schemeDiagram';
import { explainScheme } from './shared/schemeExplanation';

const scheme: Scheme = {
  bitsEach: 2,
  booth: false,
  parallel: true,
  preparation: [[{ kind: 'scale', to: 2, from: 1, factor: 2 }], ...TRIPLING],
  publishedPath: 'The thesis counts 2 adders and 4 multiplexers, with the one at the register’s input.',
};

export const r4pim: Design = {
  id: 'r4pim',
  title: 'Parallel interleaved (R4PIM)',
  summary: 'Takes two bits of y a cycle, and quadruples x, 2x and 3x beside the addition.',
  family: 'interleaved',
  operator: 'multiply',
  radix: 4,
  module: 'mul_r4pim',
  source: 'Javeed 2016, §4.3',
  latency: (bits) => Math.floor(bits / 2) + 5,
  latencyText: '⌊n/2⌋ + 5',
  explanation: explainScheme(scheme),
  diagram: drawScheme(scheme),
};
