import { select, type Selection } from 'd3-selection';
import type { Part } from '../../catalog/diagram';
import { inputOffset, SLANT } from '../../trace/wiring';
import type { Layer } from '../view';
import { LETTER_WIDTH } from './labels';
import { isStacked, type PartState } from './scene';

export type PartMarks = Selection<SVGGElement, PartState, SVGGElement, unknown>;

function outlineOf({ kind, width, height, sideways }: Part): string {
  const [x, y] = [width / 2, height / 2];
  if (kind === 'multiplexer') {
    return sideways
      ? `M${-x},${-y}L${x},${SLANT - y}V${y - SLANT}L${-x},${y}Z`
      : `M${-x},${-y}H${x}L${x - SLANT},${y}H${SLANT - x}Z`;
  }
  const r = kind === 'register' ? 2 : kind === 'control' ? Math.min(y, 15) : 7;
  const corner = (dx: number, dy: number): string => `a${r},${r} 0 0 1 ${dx},${dy}`;
  return `M${r - x},${-y}H${x - r}${corner(r, r)}V${y - r}${corner(-r, r)}H${r - x}${corner(-r, -r)}V${r - y}${corner(r, -r)}Z`;
}

function build(group: Layer, part: Part): void {
  const { kind, label, width, height, inputs, sideways, inside } = part;
  const write = (className: string, x: number, y: number, text = ''): void =>
    void group.append('text').attr('class', className).attr('x', x).attr('y', y).text(text);
  group
    .attr('class', `part ${kind}`)
    .attr('data-part', part.id)
    .attr('transform', `translate(${part.at.join()})`);
  group.append('path').attr('class', 'body').attr('d', outlineOf(part));
  if (kind === 'register') {
    const stacked = isStacked(part);
    const nameY = stacked ? -9 : 0;
    group
      .append('path')
      .attr('class', 'clock')
      .attr('d', `M${-width / 2},${nameY - 5}l7,5l-7,5`);
    write('name', 11 - width / 2, nameY, label);
    write(stacked ? 'content centred' : 'content', stacked ? 0 : width / 2 - 7, stacked ? 8 : 0);
  } else if (inputs) {
    group.append('rect').attr('class', 'choice').attr('height', 18).attr('rx', 5);
    inputs.forEach((text, input) => {
      const offset = inputOffset(part, input);
      write('input', sideways ? 0 : offset, sideways ? offset : 0, text);
    });
  } else write('title', 0, 0, label);
  if (inside) {
    const badge = group.append('g').attr('class', 'badge');
    badge
      .attr('transform', `translate(${width / 2 - 3},${1 - height / 2})`)
      .append('circle')
      .attr('r', 7);
    badge.append('path').attr('class', 'chevron').attr('d', 'M-3.5,-1.5L0,2L3.5,-1.5');
  }
}

export function drawParts(layer: Layer, states: readonly PartState[]): PartMarks {
  const marks = layer
    .selectChildren<SVGGElement, PartState>()
    .data(states, ({ part }) => part.id)
    .join((enter) =>
      enter.append('g').each(function ({ part }) {
        build(select(this), part);
      }),
    )
    .classed('live', ({ live }) => live)
    .classed('critical', ({ critical }) => critical);
  marks.select('.content').text(({ shown }) => shown);
  marks.each(function ({ part, chosen }) {
    const offset = inputOffset(part, chosen ?? 0);
    const width = chosen === undefined ? 0 : (part.inputs?.[chosen]?.length ?? 0) * LETTER_WIDTH + 10;
    select(this)
      .select('.choice')
      .attr('width', width)
      .attr('x', (part.sideways ? 0 : offset) - width / 2)
      .attr('y', (part.sideways ? offset : 0) - 9);
    select(this)
      .selectAll('.input')
      .classed('chosen', (_, input) => input === chosen);
  });
  return marks;
}
