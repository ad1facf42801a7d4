import { expect, test } from 'vitest';
import { clockLogic } from '../../wasm/clockLogic';

const generated = (dispatch, statements = []) =>
  [
    'bool Vtop___024root___eval_ico(Vtop___024root* vlSelf, CData firstIteration) {',
    `    ${dispatch}`,
    '}',
    'void Vtop___024root___ico_sequent__TOP__0(Vtop___024root* vlSelf) {',
    ...statements,
    '}',
  ].join('\n');

test('the slice follows the clock through nested gates, and leaves out other logic', () => {
  const outer = '    if (~ vlSelfRef.clk_i) {\n        vlSelfRef.open = vlSelfRef.start_i;\n    }';
  const gated = '    vlSelfRef.clk \n        = (vlSelfRef.clk_i & vlSelfRef.open);';
  const inner = '    if (~ vlSelfRef.clk) {\n        vlSelfRef.inner = vlSelfRef.busy;\n    }';
  const other = '    vlSelfRef.value_o = vlSelfRef.start_i;';
  const source = generated('Vtop___024root___ico_sequent__TOP__0(vlSelf);', [outer, other, gated, inner]);
  expect(clockLogic(source).split('\n').slice(1, -2).join('\n')).toBe([outer, gated, inner].join('\n'));
});

test('logic that Verilator has inlined is run whole', () => {
  expect(clockLogic(generated('vlSelfRef.copy = vlSelfRef.clk_i;'))).toContain('eval_ico(&vlSelfRef, true)');
});
