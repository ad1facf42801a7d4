const HARDWARE = 'tests/hardware/';

/** Each replaces one piece of text. `models` are the ones to rebuild, and `tests` the ones that should notice. */
export const FAULTS = [
  {
    what: 'a sum equal to p is left unreduced',
    file: 'rtl/field/mod_add.sv',
    change: ['correct = !corrected[Width];', "correct = !corrected[Width] && corrected != '0;"],
    models: 'unit-r2im-32',
    tests: [`${HARDWARE}multipliers`, '-t', 'r2im'],
  },
  {
    what: 'done stays high',
    file: 'rtl/field/step_counter.sv',
    change: ['done_o <= busy_o && last;', 'done_o <= done_o || (busy_o && last);'],
    models: 'unit-r2im-32',
    tests: [`${HARDWARE}handshake`],
  },
  {
    what: 'a multiplier keeps its last product',
    file: 'rtl/multipliers/mul_r2im.sv',
    change: ["z_q <= '0;", ''],
    models: 'unit-r2im-32',
    tests: [`${HARDWARE}multipliers`, '-t', 'r2im'],
  },
  {
    what: 'the divider returns the wrong cofactor when v reaches 1',
    file: 'rtl/field/div_euclid.sv',
    change: ['? a_q : b_q;\nendmodule', '? a_q : a_q;\nendmodule'],
    models: 'unit-euclid-32',
    tests: [`${HARDWARE}inverters`],
  },
  {
    what: 'carry-save loses the carry out of its low bits',
    file: 'rtl/multipliers/mul_r4csa.sv',
    change: [" + (Width + 1)'(spill_q))", ')'],
    models: 'unit-r4csa-32',
    tests: [`${HARDWARE}multipliers`, '-t', 'r4csa'],
  },
  {
    what: 'a result is not forwarded',
    file: 'rtl/core/register_file.sv',
    change: ['unit < Units ? result_i[unit] : value_q[place]', 'unit > Units ? result_i[0] : value_q[place]'],
    models: 'core-r2im-32',
    tests: [`${HARDWARE}programs`],
  },
  {
    what: 'a lazy core does not take p for zero',
    file: 'rtl/core/register_file.sv',
    change: [' || result_i[unit] == also_zero_i', ''],
    models: 'core-mmm-lazy-32',
    tests: [`${HARDWARE}programs`, `${HARDWARE}tiny-curves`],
  },
  {
    what: 'Fermat inversion raises to p − 1',
    file: 'rtl/core/core.sv',
    change: ["p_q - Width'(2)", "p_q - Width'(1)"],
    models: 'core-r2im-32',
    tests: [`${HARDWARE}exponent`, '-t', 'Fermat'],
  },
  {
    what: 'a register is reused a cycle early',
    file: 'web/compiler/registers.ts',
    change: ['?? -1) >= start + cycles', '?? -1) > start + cycles'],
    tests: ['tests/unit/compiler', `${HARDWARE}execution`, `${HARDWARE}programs`],
  },
  {
    what: 'an exit tests a zero flag before it is written',
    file: 'web/compiler/compile.ts',
    change: ['arrival(value) + 2', 'arrival(value) + 1'],
    tests: ['tests/unit/compiler', `${HARDWARE}tiny-curves`],
  },
  {
    what: 'a schedule a cycle above its bound is called optimal',
    file: 'web/compiler/compile.ts',
    change: ['optimal: cycles === lowerBound', 'optimal: cycles <= lowerBound + 1'],
    tests: ['tests/unit/optimal'],
  },
  {
    what: 'a lazy core skips its final reduction',
    file: 'web/compiler/encode.ts',
    change: ['itemAt(block.ops, operation).reduces)', 'operation < 0)'],
    tests: [`${HARDWARE}exponent`, '-t', 'vanishes'],
  },
  {
    what: 'a long wait is not split over several words',
    file: 'web/compiler/compile.ts',
    change: ['Math.ceil(((issues[index + 1] ?? length) - start) / LONGEST_WORD)', '1'],
    tests: ['tests/unit/compiler', `${HARDWARE}edits`],
  },
];
