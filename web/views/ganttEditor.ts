import { drag, type D3DragEvent } from 'd3-drag';
import { select } from 'd3-selection';
import type { Draft, Move, Nudge } from '../compiler/schedule/moves';
import { defineArrowhead } from './arrowhead';
import { drawGhost, drawOpenings } from './ganttGhost';
import type { Bar, GanttLayout } from './ganttLayout';
import { snappedMove } from './ganttSnap';
import { changeDetector, type Layer, type Stage } from './view';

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
