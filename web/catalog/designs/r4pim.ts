import type { Design } from '../design';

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
};
