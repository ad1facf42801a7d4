import { describe, expect, it } from 'vitest';
import { readSource, rtlClosure } from '../../wasm/sources';
import { ALL_DESIGNS } from '../../web/catalog/designs';
import { openDesign } from '../../web/sim/own/open';
import { yosys } from '../support/yosys';

describe('the guess at a built-in design', () => {
  it.each(ALL_DESIGNS)('finds what the catalogue says of $id', { tags: 'long' }, async (design) => {
    const verilog = rtlClosure([design.module]).map(readSource).join('\n');
    const { connection, warnings } = await openDesign({ verilog, choices: {} }, yosys, 8);
    expect(warnings).toEqual([]);
    expect(connection).toMatchObject({
      bits: 8,
      operator: design.operator,
      rBits: design.rBits?.(8) ?? 0,
      lazy: design.lazy ?? false,
      startStyle: 'pulse',
      doneStyle: 'pulse',
      gap: 0,
    });
  });
});
