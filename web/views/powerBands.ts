import { bisector } from 'd3-array';
import { fittingText } from './text';
import type { Layer } from './view';
import { type CycleScale, RULER_HEIGHT } from './zoomAxis';

export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly tone: 'outside' | 'plain' | 'strong';
}

/** A row of named stretches above a trace, in order. */
export interface Band {
  readonly name: string;
  readonly stretches: readonly Stretch[];
}

export const BAND_PITCH = 24;

/** More than this in view would be too thin to see. */
const MOST_STRETCHES = 400;

const byEnd = bisector(({ end }: Stretch) => end);
const initials = (name: string): string => name.replace(/(\w)\w*| /g, '$1').toUpperCase();

export function drawBands(layer: Layer, bands: readonly Band[], x: CycleScale): void {
  const [from, to] = x.domain() as [number, number];
  const visible = bands.flatMap(({ stretches }, row) => {
    const inView = stretches.slice(byEnd.right(stretches, from), byEnd.left(stretches, to) + 1);
    return (inView.length > MOST_STRETCHES ? [] : inView).map((stretch) => {
      const left = x(Math.max(stretch.start, from));
      return { ...stretch, row, left, width: x(Math.min(stretch.end, to)) - left };
    });
  });
  const marks = layer
    .selectChildren<SVGGElement, unknown>()
    .data(visible)
    .join((enter) => {
      const mark = enter.append('g').attr('class', 'stretch');
      mark.append('rect').attr('height', BAND_PITCH - 4);
      mark.append('text').attr('y', BAND_PITCH / 2 - 2);
      return mark;
    })
    .attr('data-tone', ({ tone }) => tone)
    .attr('transform', ({ left, row }) => `translate(${left},${RULER_HEIGHT + row * BAND_PITCH})`);
  marks.select('rect').attr('width', ({ width }) => width);
  marks
    .select('text')
    .attr('x', ({ width }) => width / 2)
    .text(({ name, tone, width }) =>
      fittingText(tone === 'outside' ? [name] : [name, initials(name)], width - 2),
    );
}
