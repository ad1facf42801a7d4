// When an input changes, Verilator works out all that depends on any input. While the bridge clocks a model
// only the clock changes, so it needs only the slice of that logic which the clock reaches: the clock gates.
const INPUT_FUNCTION = /Vtop___024root___(ico_\w+)\(vlSelf\);/g;
const MEMBER = /vlSelfRef\.(\w+)/g;
const ASSIGNED = /vlSelfRef\.(\w+)\s*= /g;

function bodyOf(source: string, name: string): string {
  const definition = new RegExp(String.raw`^\w+ Vtop___024root___${name}\(.*\{\n([^]*?)^\}`, 'm');
  return definition.exec(source)?.[1] ?? '';
}

/** A function's outermost statements, each of which Verilator starts at one indent. */
function statementsOf(body: string): string[] {
  return body.split(/^(?= {4}[^\s}])/m);
}

function clockSlice(source: string): string {
  const calls = [...source.matchAll(INPUT_FUNCTION)].map(([, name = '']) => name);
  const reached = new Set<string | undefined>(['clk_i']);
  return calls
    .flatMap((name) => statementsOf(bodyOf(source, name)))
    .filter((statement) => {
      if (![...statement.matchAll(MEMBER)].some(([, name]) => reached.has(name))) return false;
      for (const [, name] of statement.matchAll(ASSIGNED)) reached.add(name);
      return true;
    })
    .join('');
}

/** The C++ function `followClock`, from a model's generated code. */
export function clockLogic(source: string): string {
  // Verilator inlines a small model's logic, and then it is all run.
  const body = bodyOf(source, 'eval_ico').includes('clk_i')
    ? 'Vtop___024root___eval_ico(&vlSelfRef, true);\n'
    : clockSlice(source);
  return `static inline void followClock(Vtop___024root& vlSelfRef) {\n${body}}\n`;
}
