import type { Design } from '../design';

export const r2im: Design = {
  id: 'r2im',
  title: 'Interleaved (R2IM)',
  summary: 'Doubles the accumulator, then adds x if the next bit of y is set.',
  family: 'interleaved',
  operator: 'multiply',
  radix: 2,
  module: 'mul_r2im',
  source: 'Javeed 2016, §3.4',
  latency: (bits) => bits + 1,
  latencyText: 'n + 1',
};
