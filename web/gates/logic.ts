import { Refusal } from '../math/refusal';

/** A Boolean function of a cell's inputs, for the 32 cases in the bits of each word. */
export type Logic = (inputs: Int32Array) => number;

/** Liberty's binary operators, loosest first. Two operands side by side are an AND. */
const OPERATORS: readonly { signs: string; join: (left: Logic, right: Logic) => Logic }[] = [
  { signs: '+|', join: (left, right) => (inputs) => left(inputs) | right(inputs) },
  { signs: '*&', join: (left, right) => (inputs) => left(inputs) & right(inputs) },
  { signs: '^', join: (left, right) => (inputs) => left(inputs) ^ right(inputs) },
];

function not(logic: Logic): Logic {
  return (inputs) => ~logic(inputs);
}

/** Compiles a Liberty `function`, such as `(!((A B)+C))`, over these input pins. */
export function compileLogic(text: string, pins: readonly string[]): Logic {
  const tokens: string[] = text.replace(/(?<=[\w)'])\s+(?=[\w(!])/g, '&').match(/\w+|\S/g) ?? [];
  const unreadable = (): Error => new Refusal('liberty', `Cannot read the cell function "${text}".`);
  const take = (signs: string): boolean => signs.includes(tokens[0] ?? 'end') && Boolean(tokens.shift());

  function atom(): Logic {
    if (take('!')) return not(atom());
    if (take('0')) return () => 0;
    if (take('1')) return () => ~0;
    if (take('(')) {
      const inner = expression(0);
      if (!take(')')) throw unreadable();
      return inner;
    }
    const pin = pins.indexOf(tokens.shift() ?? '');
    if (pin < 0) throw unreadable();
    return (inputs) => inputs[pin] ?? 0;
  }

  function expression(level: number): Logic {
    const operator = OPERATORS[level];
    if (operator === undefined) {
      const operand = atom();
      return take("'") ? not(operand) : operand;
    }
    let left = expression(level + 1);
    while (take(operator.signs)) left = operator.join(left, expression(level + 1));
    return left;
  }

  const logic = expression(0);
  if (tokens.length > 0) throw unreadable();
  return logic;
}
