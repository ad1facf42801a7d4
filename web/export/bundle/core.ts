import { findDesign } from '../../catalog/designs';
import { multipliersOf } from '../../compiler/machine';
import type { CompiledProgram } from '../../compiler/types';
import { bitLength } from '../../math/field';
import { itemAt } from '../../math/lists';
import type { Execution } from '../../sim/core/execution';
import type { Job } from '../../sim/core/job';
import { type Contents, integers, lines, vector, widthFor } from './files';

/** An index into fewer would have no bits. */
const FEWEST_ENTRIES = 2;

const GUIDE = `| File            | Holds                                                                           |
| --------------- | ------------------------------------------------------------------------------- |
| \`rtl/\`          | The core and its multiplier                                                     |
| \`config_pkg.sv\` | The core's parameters, the modulus, the scalar and the cycles to expect         |
| \`code.hex\`      | The microcode, in the layout of \`rtl/core/core_pkg.sv\`                          |
| \`exits.hex\`     | The exit table                                                                  |
| \`inputs.hex\`    | The registers that the host loads                                               |
| \`expected.hex\`  | The registers that hold the result, as Fieldscope's model left them             |
| \`tb.sv\`         | Loads and runs the core, then checks the result, the last exit and the cycles   |`;

type Values = ReadonlyMap<string, bigint>;

/** Every variable in the order of its register, with 0 for those that have no value here. */
function registerFile({ homes }: CompiledProgram, values: Values): string {
  return lines(
    [...homes.keys()].map(
      (name) => `${(values.get(name) ?? 0n).toString(16)} // ${values.has(name) ? name : '(none)'}`,
    ),
  );
}

function registerMask({ homes }: CompiledProgram, values: Values): bigint {
  return [...values.keys()].reduce((mask, name) => mask | (1n << BigInt(homes.get(name) ?? 0)), 0n);
}

function annotated(words: readonly bigint[], notes: readonly string[]): string {
  return lines(words.map((word, address) => `${word.toString(16)} // ${address}: ${itemAt(notes, address)}`));
}

function microcode({ program: { blocks }, image }: Job): Contents['files'] {
  const words = blocks.flatMap(({ name, instructions }) =>
    instructions.map(({ start, issues }) =>
      [
        `${name} +${start}`,
        ...issues.map(({ unit, op, dest, left, right }) => `${unit}: r${dest} = ${op} r${left}, r${right}`),
      ].join(' | '),
    ),
  );
  const rows = blocks.flatMap(({ name, exits }) =>
    exits.map(
      ({ to }) => `${name} -> ${typeof to === 'number' ? itemAt(blocks, to).name : `halt (${to.kind})`}`,
    ),
  );
  return { 'code.hex': annotated(image.code, words), 'exits.hex': annotated(image.exits, rows) };
}

export function coreContents(run: Execution): Contents {
  const { job, ending, visits, cycles } = run;
  const { program, image, p, precomputed, inputs, scalar } = job;
  const { blocks, machine, homes } = program;
  const variables = [...homes.keys()];
  const design = findDesign(job.design);
  const width = widthFor(bitLength(p));
  const registers = Math.max(FEWEST_ENTRIES, program.registerCount);
  const scalarWidth = Math.max(
    FEWEST_ENTRIES,
    bitLength(scalar.value),
    scalar.firstBit + 1,
    scalar.lastBit + 1,
  );
  const outputs = new Map(
    (ending?.kind === 'values' ? ending.names : []).map((name) => [name, run.variable(name)]),
  );
  const last = itemAt(visits, visits.length - 1);
  const flags = {
    Lazy: design.lazy === true,
    Divider: blocks.some(({ ops }) => ops.some(({ op }) => op === 'div')),
    Fermat: blocks.some(({ onExponent }) => onExponent),
  };
  return {
    title: `A ${width}-bit core with ${multipliersOf(machine).count} × ${design.id}`,
    modules: [design.module, 'core'],
    macros: [`MULTIPLIER=${design.module}`, ...(precomputed === undefined ? [] : ['PRECOMPUTED'])],
    bench: 'core_tb.sv',
    settings: [
      '// The core',
      ...integers({
        Width: width,
        Muls: multipliersOf(machine).count,
        Registers: registers,
        ScalarWidth: scalarWidth,
      }),
      ...Object.entries(flags).map(([name, isSet]) => `localparam bit ${name} = 1'b${Number(isSet)};`),
      '// What the host loads. A mask has a bit for each variable.',
      ...integers({ Words: image.code.length, Exits: image.exits.length, Variables: variables.length }),
      vector('InputMask', registerMask(program, inputs), variables.length),
      vector('Modulus', p, width),
      ...integers({ ModulusLength: bitLength(p) }),
      ...(precomputed === undefined ? [] : [vector('Precomputed', precomputed, width + 2)]),
      vector('Scalar', scalar.value, scalarWidth),
      ...integers({ FirstBit: scalar.firstBit, LastBit: scalar.lastBit }),
      `// What to expect${ending?.kind === 'infinity' ? '. This exit stands for the point at infinity.' : ''}`,
      ...integers({ LastExit: itemAt(itemAt(blocks, last.block).exits, last.exit).address, Cycles: cycles }),
      vector('OutputMask', registerMask(program, outputs), variables.length),
    ],
    files: {
      ...microcode(job),
      'inputs.hex': registerFile(program, inputs),
      'expected.hex': registerFile(program, outputs),
    },
    guide: GUIDE,
  };
}
