import { inMode } from '../compiler/divsteps';
import { SIGNS } from '../compiler/graph';
import { READ_CYCLES } from '../compiler/schedule/problem';
import type { CompiledBlock, CompiledProgram, ScheduledOperation } from '../compiler/types';
import { indices } from '../math/lists';
import { superscript } from '../math/polynomial';
import { operandName } from './tables';

/** More than fit on a page. */
const LONG_TABLE_ROWS = 40;
const GREEK_LETTERS = 'αβγδεζηθικλμνξπρστυφχψω';
const GREEK_NAMES =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi omega';

const COMMANDS = new Map([
  ...Array.from('#$%&_{}', (mark) => [mark, `\\${mark}`] as const),
  ...Array.from('<>|', (mark) => [mark, `$${mark}$`] as const),
  ...indices(10).map((digit) => [superscript(digit), `\\textsuperscript{${digit}}`] as const),
  ...GREEK_NAMES.split(' ').map((name, index) => [GREEK_LETTERS.charAt(index), `$\\${name}$`] as const),
  ['\\', '\\textbackslash{}'],
  ['^', '\\textasciicircum{}'],
  ['~', '\\textasciitilde{}'],
  ['·', '$\\cdot$'],
  ['−', '$-$'],
  ['′', "$'$"],
  ['±', '$\\pm$'],
  ['≠', '$\\neq$'],
]);

/** Text that LaTeX prints as it stands, and never runs. */
export function escapeLatex(text: string): string {
  return Array.from(text.replace(/\s/g, ' '), (character) => COMMANDS.get(character) ?? character).join('');
}

function equation(block: CompiledBlock, operation: ScheduledOperation): string {
  const { op, dest, left, right } = operation;
  const operands = [left, right].map((value) => operandName(block, value));
  const sum = operands.map((name) => (/[+−·/-]/.test(name) ? `(${name})` : name)).join(` ${SIGNS[op]} `);
  const expression = inMode(operation, sum);
  // A result that the formula did not name goes by its own expression.
  return /^[\p{L}_][^+−·/²-]*$/u.test(dest) ? `${dest} = ${expression}` : expression;
}

function blockTable(block: CompiledBlock, isLean: boolean): string[] {
  const isLong = block.ops.length > LONG_TABLE_ROWS;
  const environment = isLong ? 'longtable' : 'tabular';
  const headings = isLean ? ['Read', 'Start', 'Write'] : ['Start', 'End'];
  const timesOf = ({ start, cycles }: ScheduledOperation): number[] => [
    ...(isLean ? [start - READ_CYCLES] : []),
    start,
    start + cycles,
  ];
  const rows = block.ops
    .toSorted((a, b) => a.start - b.start)
    .map((op) => `  ${timesOf(op).join(' & ')} & ${op.unit} & ${escapeLatex(equation(block, op))} \\\\`);
  return [
    ...(isLong ? ['% This one needs \\usepackage{longtable}.'] : []),
    `\\begin{${environment}}{${'r'.repeat(headings.length)}ll}`,
    `  \\multicolumn{${headings.length + 2}}{l}{\\textbf{${escapeLatex(block.title)}}: ${block.cycles} cycle${block.cycles === 1 ? '' : 's'}} \\\\`,
    '  \\hline',
    `  ${headings.join(' & ')} & Unit & Operation \\\\`,
    '  \\hline',
    ...rows,
    '  \\hline',
    `\\end{${environment}}`,
  ];
}

/** A table for each block that computes something, ready for `\input`. */
export function scheduleLatex({ blocks, machine }: CompiledProgram): string {
  const tables = blocks
    .filter(({ ops }) => ops.length > 0)
    .map((block) => blockTable(block, machine.kind === 'lean').join('\n'));
  return `${tables.join('\n\n\\bigskip\n')}\n`;
}
