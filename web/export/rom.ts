// A program as a ROM, which takes the place of a machine's writable store: the same module, with the same ports.
import { EXIT_COUNT, PROBE_COUNT } from '../catalog/hardware';
import { FIRST_PROBE_POSITION } from '../compiler/exits';
import { exitRowsOf } from '../compiler/lean/encode';
import type { CompiledBlock, CompiledExit, CompiledProgram, Instruction } from '../compiler/types';
import { indices, itemAt } from '../math/lists';
import type { Binary } from '../sim/core/job';

const CONDITION_BITS = FIRST_PROBE_POSITION + PROBE_COUNT;

const WRITE_PORTS = `    // A ROM has no use for these.
    input logic         clk_i,
    input logic         write_code_i,
    input logic         write_exit_i,
    input pc_t          address_i,
    input instruction_t code_i,
    input exit_t        exit_i,
`;

/** A name may be a user's own text, and must not end the comment that it stands in. */
function comment(text: string): string {
  return `// ${text.replace(/[\r\n]/g, ' ')}`;
}

function describeWord({ name, ops }: CompiledBlock, { start, issues, read, write }: Instruction): string {
  const onLean = read !== undefined || write !== undefined;
  return [
    `${name} +${start}`,
    ...(read ? [`read r${read.register}`] : []),
    ...issues.map(({ unit, op, dest, left, right }) =>
      onLean ? `${unit}: ${op}` : `${unit}: r${dest} = ${op} r${left}, r${right}`,
    ),
    ...(write === undefined ? [] : [`write r${itemAt(ops, write).register}`]),
  ].join(' | ');
}

function describeExit({ blocks }: CompiledProgram, { name }: CompiledBlock, { to }: CompiledExit): string {
  return `${name} -> ${typeof to === 'number' ? itemAt(blocks, to).name : `halt (${to.kind})`}`;
}

/** Only as many bits of the address are decoded as the contents need. Past their end, any value will do. */
function lookUp(address: string, output: string, type: string, entries: readonly [bigint, string][]): string {
  const bits = Math.max(1, Math.ceil(Math.log2(entries.length)));
  const rows = entries.map(
    ([value, note], at) =>
      `      ${bits}'d${at}: ${output} = ${type}'(${Math.max(1, value.toString(2).length)}'h${value.toString(16)});  ${comment(note)}`,
  );
  return `  always_comb begin
    case (${address}[${bits - 1}:0])
${rows.join('\n')}
      default: ${output} = '0;
    endcase
  end`;
}

function codeTable({ program, image }: Binary): string {
  const notes = program.blocks.flatMap((block) =>
    block.instructions.map((word) => describeWord(block, word)),
  );
  const entries = image.code.map((word, address): [bigint, string] => [word, itemAt(notes, address)]);
  return lookUp('pc_i', 'instruction_o', 'instruction_t', entries);
}

/** What each value of `row_o` stands for. On the lean machine one exit can fill several rows. */
export function exitsByRow({ machine, blocks }: CompiledProgram): [CompiledBlock, CompiledExit][] {
  const tables = machine.kind === 'lean' ? exitRowsOf(blocks) : undefined;
  const rows: [CompiledBlock, CompiledExit][] = [];
  for (const [index, block] of blocks.entries()) {
    const { first, exits } = tables?.[index] ?? { first: itemAt(block.exits, 0).address, exits: block.exits };
    for (const [row, exit] of exits.entries()) rows[first + row] = [block, exit];
  }
  return rows;
}

/** The lowest `unused` bits of each exit are left as 0. */
function exitTable({ program, image }: Binary, row: string, unused = 0n): string {
  const entries = exitsByRow(program).map(([block, exit], at): [bigint, string] => [
    (itemAt(image.exits, at) >> unused) << unused,
    describeExit(program, block, exit),
  ]);
  return lookUp(row, 'exit_o', 'exit_t', entries);
}

function leanRom(binary: Binary): string {
  return `module lean_store
  import lean_pkg::*;
(
${WRITE_PORTS}
    input  pc_t          pc_i,
    output instruction_t instruction_o,
    input  row_t         row_i,
    output exit_t        exit_o
);
${codeTable(binary)}

${exitTable(binary, 'row_i')}
endmodule
`;
}

function idealRom(binary: Binary): string {
  const { blocks } = binary.program;
  const rowBits = Math.log2(EXIT_COUNT);
  const firstRow = ({ exits }: CompiledBlock): string => `${rowBits}'d${itemAt(exits, 0).address}`;
  const pattern = ({ care, want }: CompiledExit): string =>
    indices(CONDITION_BITS)
      .map((bit) => ((care >> bit) & 1 ? (want >> bit) & 1 : '?'))
      .reverse()
      .join('');
  const matches = blocks.flatMap((block) =>
    block.exits.map(
      (exit) =>
        `      {${firstRow(block)}, ${CONDITION_BITS}'b${pattern(exit)}}: row_o = ${rowBits}'d${exit.address};`,
    ),
  );
  const inverting = blocks.filter(({ onExponent }) => onExponent).map(firstRow);
  const walked =
    inverting.length === 0
      ? 'scalar_i'
      : `instruction_o.first_row inside {${inverting.join(', ')}} ? exponent_i : scalar_i`;
  return `module program_store
  import core_pkg::*;
(
${WRITE_PORTS}    input logic         leave_i,

    input  pc_t               pc_i,
    output instruction_t      instruction_o,
    input  logic [Probes-1:0] zero_i,
    input  bits_t             scalar_i,
    input  bits_t             exponent_i,
    output row_t              row_o,
    output exit_t             exit_o
);
${codeTable(binary)}

  conditions_t conditions;
  assign conditions = {zero_i, ${walked}};

  always_comb begin
    casez ({instruction_o.first_row, conditions})
${matches.join('\n')}
      default: row_o = '0;
    endcase
  end

${exitTable(binary, 'row_o', BigInt(2 * CONDITION_BITS))}
endmodule
`;
}

/** The ROM's module and its text. */
export function romOf(binary: Binary): { module: string; text: string } {
  const { program, image } = binary;
  const head = `// The program as a ROM: ${image.code.length} words of microcode and ${image.exits.length} exits.
// It is mapped as a block of its own, so that the machine around it is the same for any program.
(* keep_hierarchy *)
`;
  return program.machine.kind === 'lean'
    ? { module: 'lean_store', text: head + leanRom(binary) }
    : { module: 'program_store', text: head + idealRom(binary) };
}
