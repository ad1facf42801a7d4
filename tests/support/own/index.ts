// Multipliers in the styles that people write, and the same ones with a fault each.
import { readFileSync } from 'node:fs';
import { readSource, rtlClosure } from '../../../wasm/sources';
import { findDesign } from '../../../web/catalog/designs';

/** A built-in design's RTL as one text, with this size of digit or word. */
export function copyOf(id, chunk) {
  const { module, chunks } = findDesign(id);
  const text = rtlClosure([module]).map(readSource).join('\n');
  if (chunk === undefined) return text;
  return text.replace(new RegExp(`(?<=parameter +int +${chunks.parameter} *= *)\\d+`, 'g'), String(chunk));
}

export const refusalOf = (running) =>
  running.then(
    () => Promise.reject(new Error('It was not refused.')),
    (error) => error.problem ?? Promise.reject(error),
  );

export function edited(verilog, before, after) {
  if (!verilog.includes(before)) throw new Error(`The design no longer holds “${before}”.`);
  return verilog.replace(before, () => after);
}

export const SKELETON = readFileSync(
  new URL('../../../web/course/starters/skeleton.sv', import.meta.url),
  'utf8',
);

/** As the first lab leads to it. */
export const FINISHED_SKELETON = edited(
  SKELETON,
  '  always_comb begin\n    z_next = z;',
  `  logic [N:0] t;
  always_comb begin
    t = 2 * z;
    if (t >= p) t = t - p;
    if (y[i]) t = t + x;
    if (t >= p) t = t - p;
    z_next = t[N-1:0];`,
);

const USUAL = {
  operator: 'multiply',
  bits: 16,
  rBits: 0,
  lazy: false,
  moduli: 'any',
  startStyle: 'pulse',
  doneStyle: 'pulse',
};

/** `roles` are those of the ports, in their order. `connection` is how the design is meant to be driven. */
function sample(file, roles, connection = {}) {
  return {
    id: file.replace(/\..*/, ''),
    verilog: readFileSync(new URL(file, import.meta.url), 'utf8'),
    roles,
    connection: { ...USUAL, ...connection },
  };
}

const montgomery = (rBits) => ({ rBits, moduli: 'odd' });

export const RIGHT_DESIGNS = [
  sample('pulse.sv', 'clock reset-low start x y p result done', { gap: 0 }),
  sample('idle.v', 'x y p result clock start reset done', { doneStyle: 'idle' }),
  sample('busy.sv', 'clock reset-low start p x y result done', { bits: 12, doneStyle: 'busy' }),
  sample('held.v', 'clock reset-low start x y p result done', {
    ...montgomery(16),
    startStyle: 'held',
    resultBits: 16,
    gap: 1,
  }),
  sample('spare.sv', 'clock reset start p x y result done', { ...montgomery(16), doneStyle: 'stays' }),
  sample('length.v', 'clock reset-low start length x y p done result', { ...montgomery(32), bits: 32 }),
  sample('restart.v', 'clock reset x y p result done', { bits: 8 }),
  sample('lazy.sv', 'clock reset-low start p x y result done', { ...montgomery(18), lazy: true }),
  sample('words.sv', 'clock reset start p x y neg-inverse result done', montgomery(20)),
  sample('stream.sv', 'clock reset-low start unused x y p done 1 result', { gap: 1 }),
  sample('gates.v', 'clock reset start p x y result done', { bits: 8, doneStyle: 'idle' }),
  sample('initial.v', 'clock start x y p result done'),
];

export function rightDesign(id) {
  return RIGHT_DESIGNS.find((design) => design.id === id);
}

/**
 * `shows` is where the fault can be seen: in some `products`, only with `full` moduli, only in operations `back-to-back`,
 * only after a random `power-up`, or as `no-done`. It is still meant to be driven as the right design is.
 */
function faulty(id, fault, shows, before, after) {
  const right = rightDesign(id);
  return { ...right, id: `${id}: ${fault}`, shows, verilog: edited(right.verilog, before, after) };
}

// prettier-ignore
export const WRONG_DESIGNS = [
  faulty('pulse', 'a sum equal to p is kept', 'products', 'sum >= m_q', 'sum > m_q'),
  faulty('pulse', 'the sum has no carry bit', 'full', 'logic [N:0] doubled', 'logic [N-1:0] doubled'),
  faulty('pulse', 'the last product is not cleared', 'back-to-back', "      z <= '0;\n", ''),
  faulty('pulse', 'the counter has no reset', 'power-up', "      left <= '0;\n", ''),
  faulty('pulse', 'done never comes', 'no-done', 'done <= left == 1', 'done <= left == N + 1'),
  faulty('pulse', 'the last step is missing', 'products', 'left <= N;', 'left <= N - 1;'),
  faulty('pulse', 'one step too many', 'products', 'left <= N;', 'left <= N + 1;'),
  faulty('pulse', 'done comes a cycle early', 'products', 'done <= left == 1', 'done <= left == 2'),
  faulty('pulse', 'the sum is never reduced', 'products', 'if (sum >= m_q) sum -= m_q;', ''),
  faulty('idle', 'a multiplier of 0 never ends', 'no-done', 'rest == 0) READY <= #1 1;', 'rest == 1) {READY, PRODUCT} <= {1\'b1, add(PRODUCT, addend, MODULUS)};'),
  faulty('busy', 'the top bit is skipped', 'full', 'index <= WIDTH - 1', 'index <= WIDTH - 2'),
  faulty('held', 'the sum loses its top bit', 'full', 'wire [17:0] added', 'wire [15:0] added'),
  faulty('spare', 'the last subtraction is missing', 'products', 'm_r >= i_n ? m_r - i_n : m_r', 'm_r'),
  faulty('spare', 'p is added to an even sum', 'products', 'if (m_w[0])', 'if (!m_w[0])'),
  faulty('spare', 'the last step is missing', 'products', 'count_r == W - 1', 'count_r == W - 2'),
  faulty('length', 'the sum has one carry bit', 'full', 'wire [33:0] v', 'wire [32:0] v'),
  faulty('restart', 'one subtraction of two', 'products', 'repeat (2)', 'repeat (1)'),
  faulty('words', 'a result equal to p is kept', 'products', 't >= n', 't > n'),
  faulty('stream', 'the product is cut to one word', 'products', 's_a * s_b;', '{s_a * s_b};'),
  faulty('gates', 'the carry out is ignored', 'full', 'over | fits', 'fits'),
];
