// Every operator of Verilog, on signed and unsigned operands that are narrower and wider than its result.
import { seededSampler } from '../../web/math/sample';

const UNARY = '+ - ~ ! & | ^ ~& ~| ~^'.split(' ');
const BINARY = '+ - * / % & | ^ ~^ && || < <= > >= == != === !== << >> <<< >>>'.split(' ');
const OPERANDS = { a: 3, b: 3, c: 9, d: 70, e: 67 };
/** Two operands, and the width of the result. */
const SHAPES = [
  ['a', 'b', 8],
  ['c', 'a', 5],
  ['a', 'c', 12],
  ['d', 'e', 72],
  ['d', 'a', 66],
];

const signings = (name) => [name, `$signed(${name})`];

function moduleOf(name, expressions) {
  const ports = [
    ...Object.entries(OPERANDS).map(([operand, bits]) => `input [${bits - 1}:0] ${operand}`),
    ...expressions.map(([, bits], index) => `output [${bits - 1}:0] y${index}`),
  ];
  const body = expressions.map(([expression], index) => `assign y${index} = ${expression};\n`);
  return `module ${name} (input clk, ${ports.join(', ')});\n${body.join('')}endmodule\n`;
}

/**
 * Icarus 11 gives 0 for an unsigned word of over 64 bits divided by 1, and takes an unsigned base of all ones as -1.
 * tests/hardware/own-netlist.test.ts has those two by hand.
 */
const WRONG_IN_ICARUS = ['d / a', 'd / $signed(a)', '$signed(d) / a', 'c ** $signed(a)'];

function pairs(operators, shapes) {
  return operators
    .flatMap((operator) =>
      shapes.flatMap(([left, right, bits]) =>
        signings(left).flatMap((x) => signings(right).map((y) => [`${x} ${operator} ${y}`, bits])),
      ),
    )
    .filter(([expression]) => !WRONG_IN_ICARUS.includes(expression));
}

/** These meet Yosys's rules for widths, and its rewriting of constants. */
function nested(count) {
  const sample = seededSampler(18);
  const pick = (choices) => choices[Number(sample(BigInt(choices.length)))];
  const leaves = [...['a', 'b', 'c', 'e', 'c[7:2]'].flatMap(signings), '0', '1', '4', "3'd5", "4'sd9"];
  // The operators that can give x are left to the table, since one x would hide the rest.
  const known = BINARY.filter((operator) => !'/%'.includes(operator));
  const tree = (depth) => {
    if (depth === 0) return pick(leaves);
    const part = () => tree(depth - 1);
    const binary = () => `(${part()} ${pick(known)} ${part()})`;
    return pick([
      binary,
      binary,
      binary,
      () => `(${pick(UNARY)}${part()})`,
      () => `(${pick(['a[0]', 'b', 'c[3]'])} ? ${part()} : ${part()})`,
    ])();
  };
  return Array.from({ length: count }, (_, index) => [tree(1 + (index % 3)), pick([1, 7, 16, 40, 70])]);
}

export const OPERATORS = [
  moduleOf(
    'unary',
    UNARY.flatMap((operator) =>
      SHAPES.flatMap(([x, , bits]) => signings(x).map((signed) => [operator + signed, bits])),
    ),
  ),
  moduleOf('binary', pairs(BINARY, SHAPES)),
  moduleOf('powers', [
    ...pairs(['**'], SHAPES.slice(0, 3)),
    ['2 ** a', 12],
    ["3'd4 ** a", 20],
    ['c ** 2', 18],
  ]),
  moduleOf('nested', nested(150)),
].join('\n');
