import { least } from 'd3-array';
import { type D3DragEvent, drag } from 'd3-drag';
import { select } from 'd3-selection';
import { latestStart } from '../compiler/schedule/edits';
import { type Draft, type Hold, holdsOf } from '../compiler/schedule/holds';
import { clashOf, type Move, type Nudge, openingsOf, stopsOf, unitsFor } from '../compiler/schedule/moves';
import { firstStart } from '../compiler/schedule/problem';
import { prettyName } from '../trace/names';
import { defineArrowhead } from './arrowhead';
import { type Bar, dependencyPath, type GanttLayout } from './ganttLayout';
import type { Box } from './operationMarks';
import { fittingText } from './text';
import { changeDetector, clamp, type Layer, type Stage } from './view';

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
  const unit = least(units, (each) => {
    const row = boxOf(layout, each, 0, 0);
    return Math.abs(row.y + row.height / 2 - y);
  });
  if (unit === undefined) return undefined;

  const scale = layout.scale.x;
  const exact = clamp(Math.round(scale.invert(x)), firstStart(draft.problem), latestStart(draft.problem));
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

function boxOf(
  { rows, scale, width: room }: GanttLayout,
  unit: Hold['lane'],
  start: number,
  end: number,
): Box {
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
function drawGhost(layer: Layer, layout: GanttLayout, draft: Draft, bar: Bar, move: Move): void {
  const box = boxOf(layout, move.unit, move.start, move.start + bar.op.cycles);
  const clash = clashOf(draft, move);
  const otherId = clash?.id === move.id ? clash.other : clash?.id;
  const other = layout.bars.find(({ op }) => op.id === otherId);
  layer.classed('illegal', clash !== undefined);
  const ports = ({ id, unit, start }: Move): Hold[] => holdsOf(draft.problem, id, unit, start).slice(1);
  if (other) {
    addBox(layer, other);
    const held = ports(other.op).find(({ lane }) => lane === clash?.kind);
    if (held) addBox(layer, boxOf(layout, held.lane, held.from, held.to));
  }
  addBox(layer, box, 'wanted');
  for (const { lane, from, to } of ports(move)) addBox(layer, boxOf(layout, lane, from, to), 'wanted');
  if (other && clash?.kind === 'operand')
    layer.append('path').attr('d', clash.id === move.id ? brokenPath(other, box) : brokenPath(box, other));
  layer
    .append('text')
    .attr('x', box.x + box.width / 2)
    .attr('y', box.y + box.height / 2)
    .text(fittingText([prettyName(bar.op.dest)], box.width));
}

/** Shades everywhere that the bar could lie. */
function drawOpenings(layer: Layer, layout: GanttLayout, draft: Draft, { op }: Bar): void {
  for (const unit of unitsFor(draft.problem, op.id))
    for (const { from, to } of openingsOf(draft, op.id, unit))
      addBox(layer, boxOf(layout, unit, from, to + op.cycles));
}

export interface Editing {
  readonly draft: Draft;
  /** Until it is on, a finger scrolls the page and only a mouse drags. */
  readonly isOn: boolean;
  /** A move that is under way, or was refused. */
  readonly wanted?: Move;
  readonly isHeld: boolean;
  readonly onHold: (move: Move | undefined) => void;
  readonly onMove: (move: Move) => void;
  readonly onNudge: (id: number, nudge: Nudge) => void;
}

interface Surroundings {
  readonly layout: GanttLayout;
  readonly editing?: Editing;
}

type Layers = Readonly<Record<'bars' | 'openings' | 'ghost', Layer>>;
type Grip = D3DragEvent<SVGGElement, unknown, { readonly bar: Bar; readonly x: number; readonly y: number }>;

/** In pixels. Anything less is a click. */
const LEAST_DRAG = 4;
const NUDGES: Readonly<Record<string, readonly [plain: Nudge, shifted: Nudge]>> = {
  ArrowLeft: ['earlier', 'cycle earlier'],
  ArrowRight: ['later', 'cycle later'],
  ArrowUp: ['up', 'up'],
  ArrowDown: ['down', 'down'],
};

function barAt({ target }: Event): Bar | undefined {
  const mark = target instanceof Element ? target.closest('.operation') : null;
  return mark ? select<Element, Bar>(mark).datum() : undefined;
}

/** Lets the schedule's bars be moved by mouse, finger or keys. It only reports moves, and draws what it is told. */
export function createGanttEditor(
  stage: Stage,
  { bars, openings, ghost }: Layers,
  current: () => Surroundings,
): { draw(): void } {
  let held: Move | undefined;
  /** Escape lets go of it, and so does a run that plays on into another block, which removes it. */
  let gripped: Element | undefined;
  const hold = (move: Move | undefined): void => {
    if (JSON.stringify(move) !== JSON.stringify(held)) current().editing?.onHold(move);
    held = move;
  };
  ghost.attr('marker-end', defineArrowhead(stage, 'broken'));

  const dragging = drag<SVGGElement, unknown>()
    .container(function () {
      return this;
    })
    .touchable(true)
    .clickDistance(LEAST_DRAG)
    .filter((event: MouseEvent | TouchEvent) =>
      event instanceof MouseEvent ? event.button === 0 : current().editing?.isOn === true,
    )
    .subject(({ sourceEvent, x, y }: Grip) => {
      const bar = barAt(sourceEvent as Event);
      return bar && { bar, x, y };
    })
    .on('start', ({ sourceEvent }: Grip) => {
      held = undefined;
      gripped = (sourceEvent as Event).target as Element;
    })
    .on('drag', ({ subject, x, y }: Grip) => {
      const { layout, editing } = current();
      if (
        !editing ||
        !gripped?.isConnected ||
        (!held && Math.hypot(x - subject.x, y - subject.y) <= LEAST_DRAG)
      )
        return;
      hold(snappedMove(editing.draft, layout, subject.bar.op.id, subject.bar.x - 1 + x - subject.x, y));
    })
    .on('end', ({ sourceEvent }: Grip) => {
      const move = held;
      hold(undefined);
      if (move && gripped?.isConnected && (sourceEvent as Event).type !== 'touchcancel')
        current().editing?.onMove(move);
    });
  bars.call(dragging).style('touch-action', null);

  bars.on('keydown.edit', (event: KeyboardEvent) => {
    if (event.key === 'Escape') {
      gripped = undefined;
      held = undefined;
      current().editing?.onHold(undefined);
    }
    const [bar, nudge] = [barAt(event), NUDGES[event.key]?.[Number(event.shiftKey)]];
    if (!bar || !nudge || !event.altKey || !current().editing?.isOn) return;
    event.preventDefault();
    current().editing?.onNudge(bar.op.id, nudge);
  });

  const changed = changeDetector();
  return {
    draw() {
      const { layout, editing } = current();
      if (!editing || !changed(layout, editing.draft, editing.wanted, editing.isHeld, editing.isOn)) return;
      const { draft, wanted, isHeld, isOn } = editing;
      select(stage.frame)
        .classed('editing', isOn)
        .classed('dragging', wanted !== undefined);
      for (const layer of [openings, ghost]) layer.selectChildren().remove();
      const bar = layout.bars.find(({ op }) => op.id === wanted?.id);
      if (!wanted || !bar) return;
      drawGhost(ghost, layout, draft, bar, wanted);
      if (isHeld) drawOpenings(openings, layout, draft, bar);
    },
  };
}
