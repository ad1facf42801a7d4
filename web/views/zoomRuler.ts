import { range } from 'd3-array';
import type { ScaleLinear } from 'd3-scale';
import { countText } from '../config/numberText';
import { textWidth } from './text';
import { clamp, type Layer } from './view';

export const RULER_HEIGHT = 20;

/** From this many pixels a cycle, each cycle has its own line. */
const CYCLE_WIDTH = 9;
/** How far a number may reach into the room for labels. */
const OVERHANG = 16;

/** Numbers along the top, lines down the picture, and the cycle on show. */
export function drawRuler(
  ruler: Layer,
  grid: Layer,
  x: ScaleLinear<number, number>,
  height: number,
  cycle: number | undefined,
): void {
  const [from, to] = x.domain() as [number, number];
  const [left, right] = x.range() as [number, number];
  const widthOf = (at: number): number => textWidth(countText(at)) + 8;
  const ticks = x.ticks((right - left) / (1.5 * widthOf(Math.round(to)) + 12)).filter(Number.isInteger);
  const cycleWidth = x(1) - x(0);
  const lines = cycleWidth >= CYCLE_WIDTH ? range(Math.ceil(from), to) : ticks;
  grid
    .selectAll('path')
    .data([lines])
    .join('path')
    .attr('d', lines.map((at) => `M${x(at)},${RULER_HEIGHT - 3}V${height}`).join(''));

  const marked = cycle !== undefined && from - 0.01 <= cycle && cycle <= to + 0.01 ? [cycle] : [];
  const centreOf = (at: number): number => clamp(x(at), widthOf(at) / 2, right - widthOf(at) / 2);
  const isClear = (at: number): boolean =>
    centreOf(at) - x(at) > -5 &&
    x(at) - widthOf(at) / 2 > left - OVERHANG &&
    marked.every((mark) => Math.abs(centreOf(mark) - centreOf(at)) > (widthOf(mark) + widthOf(at)) / 2);
  ruler
    .selectAll('.tick')
    .data(ticks.filter(isClear))
    .join('text')
    .attr('class', 'tick')
    .attr('x', centreOf)
    .attr('y', 8)
    .text(countText);

  const cursor = ruler
    .selectAll<SVGGElement, number>('.now')
    .data(marked)
    .join((enter) => {
      const now = enter.append('g').attr('class', 'now');
      now.append('rect').attr('class', 'column').attr('y', RULER_HEIGHT);
      now.append('path');
      now.append('rect').attr('class', 'flag').attr('height', 17).attr('rx', 4);
      now.append('text').attr('y', 8);
      return now;
    });
  cursor
    .select('.column')
    .attr('x', x)
    .attr('width', (at) => clamp(right - x(at), 0, cycleWidth))
    .attr('height', height - RULER_HEIGHT);
  cursor.select('path').attr('d', (at) => `M${x(at)},16V${height}`);
  cursor
    .select('.flag')
    .attr('x', (at) => centreOf(at) - widthOf(at) / 2)
    .attr('width', widthOf);
  cursor.select('text').attr('x', centreOf).text(countText);
}
