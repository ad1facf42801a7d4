import { range } from 'd3-array';
import { countText } from '../config/numberText';
import { AXIS_HEIGHT, type GanttLayout, GUTTER } from './ganttLayout';
import { onScrub } from './scrub';
import { labelledCycles } from './timeScale';
import { clamp, decoration, glide, type Stage } from './view';

/** Cycles count from the block's first, which is cycle `start` of the run. */
export interface GanttAxis {
  draw(layout: GanttLayout, start: number): void;
  point(layout: GanttLayout, start: number, cycle: number, animate: boolean): void;
}

const DIGIT_WIDTH = 7.9;
const LABEL_Y = 16;
/** Any closer, and a notch for each cycle would be a smear. */
const LEAST_NOTCH_GAP = 4;

function labelWidth(cycle: number): number {
  return countText(cycle).length * DIGIT_WIDTH + 10;
}

/** The schedule's ruler and its cursor. Pressing or dragging on the ruler seeks. */
export function createGanttAxis(stage: Stage, seekTo: (x: number) => void): GanttAxis {
  const axis = decoration(stage, 'axis');
  axis.append('text').attr('class', 'row-name').attr('x', -GUTTER).attr('y', LABEL_Y).text('cycle');
  const ruler = axis.append('path').attr('class', 'ruler');
  const labels = axis.append('g');
  const footnote = axis
    .append('text')
    .attr('class', 'footnote')
    .attr('y', LABEL_Y + 17);
  const target = axis.append('rect').attr('height', AXIS_HEIGHT).call(onScrub, seekTo);

  const cursor = decoration(stage, 'cursor');
  const line = cursor.append('rect').attr('x', -1).attr('width', 2);
  const flag = cursor.append('g').attr('class', 'tip');
  const flagBox = flag
    .append('rect')
    .attr('y', LABEL_Y - 9)
    .attr('height', 18)
    .attr('rx', 5);
  const flagText = flag.append('text').attr('class', 'number').attr('y', LABEL_Y);

  const centreOf = (layout: GanttLayout, start: number, cycle: number): number => {
    const half = labelWidth(start + cycle) / 2;
    return clamp(layout.scale.x(cycle), half - 8, layout.width + 4 - half);
  };

  return {
    draw(layout, start) {
      const { scale, bars, length, width, axisY } = layout;
      const labelled = labelledCycles(scale, bars, start, labelWidth(start + length) * 1.5);
      const notched =
        width / length >= LEAST_NOTCH_GAP
          ? range(length + 1)
          : scale.widened.flatMap(({ start, end }) => [start, end]);
      const notches = (cycles: number[], size: number): string =>
        cycles.map((cycle) => `M${scale.x(cycle)},0v${size}`).join('');
      axis.attr('transform', `translate(${GUTTER},${axisY})`);
      ruler.attr('d', `M0,0H${width}${notches(notched, 3)}${notches(labelled, 7)}`);
      target.attr('width', width);
      footnote.attr('x', width).text(layout.footnote);
      labels
        .selectAll('text')
        .data(labelled)
        .join('text')
        .attr('class', 'number')
        .attr('x', (cycle) => centreOf(layout, start, cycle))
        .attr('y', LABEL_Y)
        .text((cycle) => countText(start + cycle));
    },
    point(layout, start, cycle, animate) {
      const x = layout.scale.x(cycle);
      const centre = centreOf(layout, start, cycle);
      const width = labelWidth(start + cycle);
      glide(cursor, animate).attr('transform', `translate(${GUTTER + x},0)`);
      line.attr('height', layout.axisY + LABEL_Y);
      flag.attr('transform', `translate(${centre - x},${layout.axisY})`);
      flagBox.attr('x', -width / 2).attr('width', width);
      flagText.text(countText(start + cycle));
      labels
        .selectAll<SVGTextElement, number>('text')
        .attr('visibility', (other) =>
          Math.abs(centreOf(layout, start, other) - centre) < width ? 'hidden' : null,
        );
    },
  };
}
