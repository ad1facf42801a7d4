import { multipliersOf } from '../../compiler/machine';
import type { CompiledBlock, CompiledProgram } from '../../compiler/types';
import { itemAt } from '../../math/lists';

// A block's template is the trace that its schedule leads one to expect. Each cycle is a sum of terms: one for
// the idle core, one for each busy unit, by its kind and how far it has got, and one for each busy port. No term
// depends on the data.

const [IDLE, ADDING, DIVIDING, READING, WRITING, FIRST_OF_PRODUCT] = [0, 1, 2, 3, 4, 5];
const SWEEPS = 12;

function termsOf({ length, ops, instructions }: CompiledBlock): number[][] {
  const terms = Array.from({ length }, () => [IDLE]);
  for (const { op, start, cycles } of ops) {
    // A result is stored in the cycle after the last.
    for (let phase = 0; phase <= cycles; phase++) {
      const term = op === 'mul' ? FIRST_OF_PRODUCT + phase : op === 'div' ? DIVIDING : ADDING;
      terms[start + phase]?.push(term);
    }
  }
  for (const { start, read, write } of instructions) {
    if (read) terms[start]?.push(READING);
    if (write !== undefined) terms[start]?.push(WRITING);
  }
  return terms;
}

const total = (terms: readonly number[], weights: readonly number[]): number =>
  terms.reduce((sum, term) => sum + itemAt(weights, term), 0);

function templatesFor({ blocks }: CompiledProgram, weights: readonly number[]): Float32Array[] {
  return blocks.map((block) => Float32Array.from(termsOf(block), (terms) => total(terms, weights)));
}

function roughWeights({ machine }: CompiledProgram, loadPeak: number): number[] {
  const product = Array.from({ length: multipliersOf(machine).latency + 1 }, (_, phase) =>
    phase === 0 ? loadPeak : 1,
  );
  return [0, 0.5, 2, 1, 0.5, ...product];
}

/** From the schedules alone, in units of one busy multiplier, which reaches `loadPeak` as it takes its operands. */
export function roughTemplates(program: CompiledProgram, loadPeak = 2): Float32Array[] {
  return templatesFor(program, roughWeights(program, loadPeak));
}

/** With the terms that best fit the trace, by least squares, if it is this sequence of blocks. */
export function fittedTemplates(
  program: CompiledProgram,
  trace: Float32Array,
  path: readonly number[],
): Float32Array[] {
  const cycles = program.blocks.map((block) => termsOf(block).map((terms) => ({ terms, seen: 0, sum: 0 })));
  let at = 0;
  for (const cycle of path.flatMap((block) => itemAt(cycles, block))) {
    cycle.seen++;
    cycle.sum += trace[at++] ?? 0;
  }

  const weights = roughWeights(program, 0).fill(0);
  const uses = weights.map(() => new Set<(typeof cycles)[number][number]>());
  for (const cycle of cycles.flat()) for (const term of cycle.terms) itemAt(uses, term).add(cycle);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [term, users] of uses.entries()) {
      let [slope, curvature] = [0, 0];
      for (const { terms, seen, sum } of users) {
        const times = terms.filter((other) => other === term).length;
        slope += times * (sum - seen * total(terms, weights));
        curvature += times ** 2 * seen;
      }
      if (curvature > 0) weights[term] = itemAt(weights, term) + slope / curvature;
    }
  }
  return templatesFor(program, weights);
}
