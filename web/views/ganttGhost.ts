import { clashOf, type Draft, type Move, openingsOf, unitsFor } from '../compiler/schedule/moves';
import type { UnitName } from '../compiler/types';
import { prettyName } from '../trace/names';
import { type Bar, dependencyPath, type GanttLayout } from './ganttLayout';
import type { Box } from './operationMarks';
import { fittingText } from './text';
import type { Layer } from './view';

const LEAST_WIDTH = 8;

/** An arrow back in time, from where an operand is ready to where it is wanted. */
function brokenPath(from: Box, to: Box): string {
  if (from.y === to.y) return dependencyPath(from, to);
  const isDown = to.y > from.y;
  const [x0, y0] = [from.x + from.width - 4, isDown ? from.y + from.height : from.y];
  const [x1, y1] = [to.x + 4, isDown ? to.y : to.y + to.height];
  const bend = isDown ? 18 : -18;
  return `M${x0},${y0}C${x0},${y0 + bend} ${x1},${y1 - bend} ${x1},${y1}`;
}

function boxOf({ rows, scale, width: room }: GanttLayout, unit: UnitName, start: number, end: number): Box {
  const { y = 0, height = 0 } = rows.find((row) => row.unit === unit) ?? {};
  const width = Math.max(scale.x(end) - scale.x(start) - 2, LEAST_WIDTH);
  return { x: Math.min(scale.x(start) + 1, room - width), y, width, height };
}

function addBox(layer: Layer, { x, y, width, height }: Box, className = ''): void {
  layer
    .append('rect')
    .attr('class', className)
    .attr('rx', 5)
    .attr('x', x)
    .attr('y', y)
    .attr('width', width)
    .attr('height', height);
}

/** The bar where it is wanted and, if it cannot go there, the dependency or the bar that is in its way. */
export function drawGhost(layer: Layer, layout: GanttLayout, draft: Draft, bar: Bar, move: Move): void {
  const box = boxOf(layout, move.unit, move.start, move.start + bar.op.cycles);
  const clash = clashOf(draft, move);
  const otherId = clash?.id === move.id ? clash.other : clash?.id;
  const other = layout.bars.find(({ op }) => op.id === otherId);
  layer.classed('illegal', clash !== undefined);
  if (other) addBox(layer, other);
  addBox(layer, box, 'wanted');
  if (other && clash?.kind === 'operand')
    layer.append('path').attr('d', clash.id === move.id ? brokenPath(other, box) : brokenPath(box, other));
  layer
    .append('text')
    .attr('x', box.x + box.width / 2)
    .attr('y', box.y + box.height / 2)
    .text(fittingText([prettyName(bar.op.dest)], box.width));
}

/** Shades everywhere that the bar could lie. */
export function drawOpenings(layer: Layer, layout: GanttLayout, draft: Draft, { op }: Bar): void {
  for (const unit of unitsFor(draft.problem, op.id))
    for (const { from, to } of openingsOf(draft, op.id, unit))
      addBox(layer, boxOf(layout, unit, from, to + op.cycles));
}
