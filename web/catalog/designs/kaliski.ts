import type { Design } from '../design';
import {
  adder,
  comparator,
  constant,
  is,
  multiplexer,
  register,
  shifter,
  subtractor,
  wire,
  type Condition,
  type Diagram,
} from '../diagram';
import { doubling, kaliskiExplanation as explanation, negating, shrinking } from './shared/kaliskiSteps';
import { modTimes } from './shared/modular';

const all =
  (...conditions: readonly Condition[]): Condition =>
  (moment) =>
    conditions.every((condition) => condition(moment));
const [shrinksU, shrinksV] = [all(shrinking, is('pick_u')), all(shrinking, is('pick_u', 0))];
const [rGathers, sGathers] = [all(shrinksU, is('both_odd')), all(shrinksV, is('both_odd'))];

const diagram: Diagram = {
  parts: [
    register('u', [90, 50], 'u_q', { loads: shrinksU }),
    register('v', [230, 50], 'v_q', { loads: shrinksV }),
    comparator('which?', [56, 130], 'pick_u', {
      width: 64,
      height: 26,
      text: ({ now }) => (now('pick_u') ? 'u' : 'v'),
    }),
    constant('v again', [56, 180], 'v_q', { label: 'v' }),
    multiplexer('picked', [170, 130], 'picked', ({ now }) => 1n - now('pick_u'), ['u', 'v']),
    constant('rival u', [262, 160], 'u_q', { label: 'u' }),
    constant('rival v', [296, 160], 'v_q', { label: 'v' }),
    constant('0', [330, 160]),
    multiplexer(
      'rival',
      [296, 200],
      'rival',
      ({ now }) => (now('both_odd') ? now('pick_u') : 2n),
      ['u', 'v', '0'],
      { width: 102 },
    ),
    constant('both odd?', [330, 280], 'both_odd', { width: 72 }),
    subtractor('subtract', [170, 250], ({ now }) => now('shrunk') << 1n),
    shifter('halve', [170, 315], 'shrunk', { label: '÷ 2' }),
    register('r', [470, 50], 'r_q', {
      loads: (moment) => [shrinksV, rGathers, negating, doubling].some((writes) => writes(moment)),
    }),
    register('s', [630, 50], 's_q', { loads: (moment) => shrinksU(moment) || sGathers(moment) }),
    shifter('2r', [430, 130], ({ now }) => now('r_q') << 1n, { label: '× 2' }),
    adder('add', [550, 130], 'sum'),
    shifter('2s', [670, 130], ({ now }) => now('s_q') << 1n, { label: '× 2' }),
    constant('r again', [540, 245], 'r_q', { label: 'r' }),
    subtractor('negate', [460, 295], 'negated', {
      label: '−r mod p',
      noun: 'modular negator',
      width: 100,
      height: 32,
      delay: { adders: 2 },
    }),
    modTimes(2, 'double', [620, 295], 'u_double', 'doubled'),
  ],
  wires: [
    wire('u.b-34', 'which?'),
    wire('v again.t', 'which?.b'),
    wire('which?.r', 'picked.l'),
    wire('u.b+56', 'picked.0'),
    wire('v.b-36', 'picked.1'),
    wire('rival u', 'rival.0'),
    wire('rival v', 'rival.1'),
    wire('0', 'rival.2'),
    wire('both odd?.t', 'rival.b+34'),
    wire('picked', 'subtract'),
    wire('rival', 'subtract.r'),
    wire('subtract', 'halve'),
    wire('halve', 'u', { via: [360, 8, 14], when: shrinksU }),
    wire('halve', 'v', { via: [360, 8, 14], when: shrinksV }),
    wire('r.b-40', '2r'),
    wire('r.b+40', 'add.t-20', { via: [92] }),
    wire('s.b-40', 'add.t+20', { via: [92] }),
    wire('s.b+40', '2s'),
    wire('2r', 'r.l', { via: [180, 385], when: shrinksV }),
    wire('2s', 's.r', { via: [180, 712], when: shrinksU }),
    wire('add', 'r.l', { via: [210, 385], when: rGathers }),
    wire('add', 's.r', { via: [210, 712], when: sGathers }),
    wire('r again.l', 'negate'),
    wire('r again.r', 'double'),
    wire('negate', 'r.l', { via: [345, 385], when: negating }),
    wire('double', 'r.l', { via: [360, 385], when: doubling }),
  ],
  criticalPath: ['u', 'which?', 'picked', 'subtract', 'halve', 'u'],
};

export const kaliski: Design = {
  id: 'kaliski',
  title: 'Montgomery inverse (Kaliski)',
  summary: 'A binary gcd finds 2ᵏ/x with no reductions. Doubling then brings it to R²/x.',
  family: 'inverse',
  operator: 'invert',
  radix: 2,
  module: 'inv_kaliski',
  source: 'Baldwin 2013, §3.3.4',
  latency: (bits) => 2 * bits + 2,
  latencyText: '2n + 2',
  needsOddModulus: true,
  rBits: (bits) => bits,
  explanation,
  diagram,
};
