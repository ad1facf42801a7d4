import type { Design } from '../design';

export const r8bpim: Design = {
  id: 'r8bpim',
  title: 'Parallel Booth (R8BPIM)',
  summary: 'Recodes three bits of y a cycle as a digit from −4 to 4, so four multiples of x are enough.',
  family: 'booth',
  operator: 'multiply',
  radix: 8,
  module: 'mul_r8bpim',
  source: 'Javeed 2016, §4.5',
  latency: (bits) => Math.floor(bits / 3) + 5,
  latencyText: '⌊n/3⌋ + 5',
};
