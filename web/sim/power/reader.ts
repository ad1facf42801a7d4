import { least, mean } from 'd3-array';
import type { CompiledProgram } from '../../compiler/types';
import { itemAt } from '../../math/lists';
import { type Bit, bitsSpelt, leakOf, loopBlocksOf, movesOf, preludeOf } from './moves';
import { fittedTemplates, roughTemplates } from './templates';

export interface Reading {
  /** The blocks that it takes to have run, in order. None if no sequence has the trace's length. */
  readonly path: readonly number[];
  /** In the order in which the program walks over them. */
  readonly bits: readonly Bit[];
}

/** The best way found to reach a block in some cycle. */
interface Arrival {
  readonly block: number | undefined;
  readonly error: number;
  readonly before?: Arrival;
}

interface Fit {
  readonly path: number[];
  readonly error: number;
}

const REFITS = 5;
const LOAD_PEAKS = [1, 3];

function squaredError(trace: Float32Array, from: number, template: Float32Array): number {
  let error = 0;
  for (let at = 0; at < template.length; at++) error += ((trace[from + at] ?? 0) - (template[at] ?? 0)) ** 2;
  return error;
}

/** Of all sequences that the program allows and that last just as long, the nearest to the trace (Viterbi). */
function nearestPath(
  trace: Float32Array,
  templates: readonly Float32Array[],
  successors: readonly (readonly (number | undefined)[])[],
): Fit {
  const arrivals = new Map<number, Map<number | undefined, Arrival>>();
  arrivals.set(0, new Map([[0, { block: 0, error: 0 }]]));
  for (let cycle = 0; cycle < trace.length; cycle++) {
    for (const before of arrivals.get(cycle)?.values() ?? []) {
      if (before.block === undefined) continue;
      const template = itemAt(templates, before.block);
      const end = cycle + template.length;
      if (end > trace.length) continue;
      const error = before.error + squaredError(trace, cycle, template);
      const rivals = arrivals.get(end) ?? new Map<number | undefined, Arrival>();
      arrivals.set(end, rivals);
      for (const block of itemAt(successors, before.block))
        if (error < (rivals.get(block)?.error ?? Infinity)) rivals.set(block, { block, error, before });
    }
    arrivals.delete(cycle);
  }
  const path: number[] = [];
  const last = arrivals.get(trace.length)?.get(undefined);
  for (let at = last?.before; at?.block !== undefined; at = at.before) path.push(at.block);
  return { path: path.reverse(), error: last?.error ?? Infinity };
}

/** Refitting can settle on a wrong sequence, so it starts from several shapes of a product. */
function firstTemplates(trace: Float32Array, program: CompiledProgram): Float32Array[][] {
  const level = mean(trace) ?? 0;
  const loop = loopBlocksOf(program);
  const scaled = LOAD_PEAKS.map((peak) => {
    const rough = roughTemplates(program, peak);
    const scale = level / (mean(loop.flatMap((block) => [...itemAt(rough, block)])) ?? 1);
    return rough.map((template) => template.map((height) => height * scale));
  });
  const opening = loop.map((block) => fittedTemplates(program, trace, [...preludeOf(program), block]));
  return [...scaled, ...opening];
}

function follow(trace: Float32Array, program: CompiledProgram, allowsExceptions: boolean): number[] {
  const successors = program.blocks.map((block) =>
    movesOf(block)
      .filter(({ isExceptional }) => allowsExceptions || !isExceptional)
      .map(({ to }) => to),
  );
  const refine = (first: readonly Float32Array[]): Fit => {
    let fit = nearestPath(trace, first, successors);
    for (let round = 0; round < REFITS && fit.path.length > 0; round++) {
      const last = fit.path;
      fit = nearestPath(trace, fittedTemplates(program, trace, last), successors);
      if (String(fit.path) === String(last)) break;
    }
    return fit;
  };
  return least(firstTemplates(trace, program).map(refine), ({ error }) => error)?.path ?? [];
}

/**
 * Simple power analysis by timing. From the program it knows when each unit works in each block, and it finds
 * the sequence of blocks that fits the trace. It has no model of the data, so blocks that keep the same time
 * are all one to it.
 */
export function readTrace(trace: Float32Array, program: CompiledProgram): Reading {
  const ordinary = follow(trace, program, false);
  const path = ordinary.length > 0 ? ordinary : follow(trace, program, true);
  return { path, bits: leakOf(program) === 'count' ? [] : bitsSpelt(program, path) };
}
