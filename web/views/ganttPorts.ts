// What the lean machine adds to the schedule's picture: the cycles of its two ports, and those of its exit.
import type { GanttLayout, PortUse } from './ganttLayout';
import { type OperationProps, unitKindOf } from './operationMarks';
import { textWidth } from './text';
import { glide, type Layer } from './view';

export function drawPortUses(layer: Layer, { uses }: GanttLayout, block: string, animate: boolean): void {
  const place = ({ x, y }: PortUse): string => `translate(${x},${y})`;
  const keyed = uses.map((use) => ({
    ...use,
    key: [block, use.port, use.op ? `${use.op.id}@${use.cycle - use.op.start}` : use.title].join('/'),
  }));
  const cells = layer
    .selectChildren<SVGGElement, (typeof keyed)[number]>()
    .data(keyed, ({ key }) => key)
    .join((enter) => {
      const cell = enter.append('g').attr('class', 'port-use').attr('transform', place);
      cell.append('title');
      cell.append('rect').attr('rx', 3);
      cell.append('text');
      return cell;
    })
    .attr('data-port', ({ port }) => port)
    .attr('data-kind', ({ op }) => (op ? unitKindOf(op.op) : 'test'));
  cells.select('title').text(({ title }) => title);
  cells
    .select('text')
    .attr('x', ({ width }) => width / 2)
    .attr('y', ({ height }) => height / 2)
    .text(({ label }) => label);
  glide(cells, animate).attr('transform', place);
  glide(cells.select('rect'), animate)
    .attr('width', ({ width }) => width)
    .attr('height', ({ height }) => height);
}

/** `offset` counts from the block's first cycle. */
export function paintPortUses(layer: Layer, { selected, hovered }: OperationProps, offset: number): void {
  layer
    .selectChildren<SVGGElement, PortUse>()
    .attr('data-state', ({ cycle }) => (cycle === offset ? 'running' : cycle < offset ? 'done' : 'waiting'))
    .classed('marked', ({ op }) => op !== undefined && (op.id === selected || op.id === hovered));
}

export function drawExit(layer: Layer, { exit }: GanttLayout): void {
  layer.selectChildren().remove();
  if (!exit) return;
  const { x, y, width, height } = exit;
  layer.append('rect').attr('rx', 5).attr('x', x).attr('y', y).attr('width', width).attr('height', height);
  layer
    .append('text')
    .classed('upright', width < textWidth('exit') + 4)
    .attr('x', x + width / 2)
    .attr('y', y + height / 2)
    .text('exit');
}
