import { least } from 'd3-array';
import { latestStart } from '../compiler/schedule/edits';
import { openingsOf, stopsOf, unitsFor, type Draft, type Move } from '../compiler/schedule/moves';
import type { GanttLayout } from './ganttLayout';
import { clamp } from './view';

/** In pixels. */
const REACH = 14;

/**
 * The move meant by holding a bar with its left edge at `x` and the pointer at `y`. Where a cycle is thinner
 * than a pixel nobody could hit one, so the ends of an opening attract the bar, and then other bars' edges.
 */
export function snappedMove(
  draft: Draft,
  layout: GanttLayout,
  id: number,
  x: number,
  y: number,
): Move | undefined {
  const units = unitsFor(draft.problem, id);
  const rows = layout.rows.filter(({ unit }) => units.includes(unit));
  const unit = least(rows, (row) => Math.abs(row.y + row.height / 2 - y))?.unit;
  if (unit === undefined) return undefined;

  const scale = layout.scale.x;
  const exact = Math.min(Math.round(scale.invert(x)), latestStart(draft.problem));
  const distance = (cycle: number): number => Math.abs(scale(cycle) - x);
  const nearest = (cycles: readonly number[], reach: number): number | undefined =>
    least(
      cycles.filter((cycle) => distance(cycle) <= reach),
      distance,
    );
  const legal = openingsOf(draft, id, unit).map(({ from, to }) => clamp(exact, from, to));
  const isAimable = scale(exact + 1) - scale(exact) >= REACH / 2 && legal.includes(exact);
  const edges = layout.bars.flatMap(({ start, end }) => [start, end]);
  const start = isAimable
    ? exact
    : (nearest(stopsOf(draft, id, unit), REACH) ??
      nearest(legal, REACH) ??
      nearest(edges, REACH / 2) ??
      exact);
  return { id, unit, start };
}
