import type { Run } from '../../sim/core/types';
import { cycleUnit, unitOfStops } from '../playback/steps';
import type { Timeline } from '../playback/usePlayback';
import { blockOf } from './moment';

export function stepUnits(run: Run): Timeline['units'] {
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
    unitOfStops('block', 'Point operation', visitStarts, cycles),
    unitOfStops('bit', 'Scalar bit', bitStarts, cycles),
  ];
}
