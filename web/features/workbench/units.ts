import type { Run } from '../../sim/core/types';
import { blockOf } from '../../trace/moment';
import { cycleUnit, unitOfStops } from '../playback/steps';
import type { Timeline } from '../playback/usePlayback';

/** What a page calls its larger steps. */
export interface StepNames {
  readonly block: string;
  /** Absent where the program walks no scalar. */
  readonly bit?: string;
}

export function stepUnits(
  run: Run,
  names: StepNames = { block: 'Point operation', bit: 'Scalar bit' },
): Timeline['units'] {
  const { visits, cycles } = run;
  const offsets = run.program.blocks.map(({ ops }) =>
    [...new Set([0, ...ops.map(({ start }) => start)])].sort((a, b) => a - b),
  );
  const operationStarts = visits.flatMap(
    ({ block, start }) => offsets[block]?.map((offset) => start + offset) ?? [],
  );
  const visitStarts = visits.map(({ start }) => start);
  const bitStarts = visits
    .filter((visit, i) => visit.bitIndex !== visits[i - 1]?.bitIndex || blockOf(run, visit).role === 'finish')
    .map(({ start }) => start);
  return [
    cycleUnit(cycles),
    unitOfStops('operation', 'Field operation', operationStarts, cycles),
    unitOfStops('block', names.block, visitStarts, cycles),
    ...(names.bit === undefined ? [] : [unitOfStops('bit', names.bit, bitStarts, cycles)]),
  ];
}
