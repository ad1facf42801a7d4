import { scaleLinear } from 'd3-scale';
import { onScrub } from './scrub';
import type { Cell, StripLayout } from './stripLayout';
import { decoration, type Stage } from './view';

export interface RunOverview {
  draw(layout: StripLayout, y: number, width: number): void;
  /** Frames the visits that the window shows. */
  frame(shown: readonly Cell[]): void;
  point(cycle: number): void;
}

export const OVERVIEW_HEIGHT = 14;
const LEAST_FRAME_WIDTH = 8;

/** A long run to scale: a tall mark for each 1 in the scalar, a low one for each 0, a triangle for an exception. */
export function createRunOverview(stage: Stage, seek: (cycle: number) => void): RunOverview {
  const x = scaleLinear().clamp(true);
  const layer = decoration(stage, 'overview');
  const track = layer.append('rect').attr('class', 'track').attr('height', OVERVIEW_HEIGHT).attr('rx', 3);
  const elapsed = layer.append('rect').attr('class', 'elapsed').attr('height', OVERVIEW_HEIGHT).attr('rx', 3);
  const bits = layer.append('path').attr('class', 'bits');
  const exceptions = layer.append('path').attr('class', 'warning');
  const frame = layer.append('rect').attr('class', 'window').attr('height', OVERVIEW_HEIGHT).attr('rx', 3);
  const cursor = layer
    .append('rect')
    .attr('class', 'cursor')
    .attr('width', 2)
    .attr('y', -2)
    .attr('height', OVERVIEW_HEIGHT + 3);
  const target = layer
    .append('rect')
    .attr('y', -3)
    .attr('height', OVERVIEW_HEIGHT + 6);
  onScrub(target, (position) => seek(Math.round(x.invert(position))));

  return {
    draw(layout, y, width) {
      layer.attr('display', layout.windowed ? null : 'none').attr('transform', `translate(0,${y})`);
      x.domain([0, layout.cells.at(-1)?.visit.end ?? 0]).range([1, width - 1]);
      track.attr('width', width);
      target.attr('width', width);
      const marks = layout.bits.map(({ start, end, bit }) => {
        const room = x(end) - x(start);
        const drawn = room > 3 ? room - 1 : room;
        return `M${x(start)},${OVERVIEW_HEIGHT - 2}h${drawn}v${bit ? -9 : -2}h${-drawn}z`;
      });
      bits.attr('d', marks.join(''));
      const warned = new Set(
        layout.cells.filter((cell) => cell.exception).map(({ visit }) => Math.round(x(visit.end))),
      );
      exceptions.attr('d', [...warned].map((at) => `M${at},1l6,11h-12z`).join(''));
    },
    frame(shown) {
      const [left, right] = [x(shown[0]?.visit.start ?? 0), x(shown.at(-1)?.visit.end ?? 0)];
      const width = Math.max(right - left, LEAST_FRAME_WIDTH);
      frame.attr('x', (left + right - width) / 2).attr('width', width);
    },
    point(cycle) {
      elapsed.attr('width', x(cycle));
      cursor.attr('x', x(cycle) - 1);
    },
  };
}
