import { describe, expect, it } from 'vitest';
import { ALL_DESIGNS } from '../../web/catalog/designs';
import { openUnit, operate } from '../support/hardware';

describe.each(ALL_DESIGNS)('$id', (design) => {
  const open = () => openUnit(design, 8);
  const operands = {
    bits: 8,
    p: design.operator === 'multiply-polynomials' ? 0x11bn : 251n,
    x: 200n,
    y: 183n,
  };
  const inputs = { n_i: 8, p_i: operands.p, x_i: operands.x, y_i: operands.y };
  const flags = (model) => `${model.read('busy_o')}${model.read('done_o')}`;

  it('is busy until it is done, is done for one cycle, and then holds its result', async () => {
    const model = await open();
    const { result, cycles } = operate(model, operands);
    model.pulse('start_i', inputs);
    for (let edge = 1; edge < cycles + 5; edge++, model.clock()) {
      expect(flags(model)).toBe(edge < cycles ? '10' : edge === cycles ? '01' : '00');
      if (edge >= cycles) expect(model.read('result_o')).toBe(result);
    }
  });

  it('stops at a reset, and starts cleanly after it', async () => {
    const model = await open();
    const expected = operate(model, operands);
    model.pulse('start_i', { ...inputs, x_i: 77, y_i: 250 });
    model.drive({ rst_ni: 0 });
    model.clock();
    model.drive({ rst_ni: 1 });
    expect(flags(model)).toBe('00');
    expect(operate(model, operands)).toEqual(expected);
  });
});
