import { max, sort } from 'd3-array';
import { area, curveStepAfter } from 'd3-shape';
import { kinOf, liveCounts } from '../compiler/schedule/why';
import type { CompiledBlock, Lifetime } from '../compiler/types';
import { prettyName } from '../trace/names';
import { GUTTER } from './ganttLayout';
import { type OperationProps, unitKindOf } from './operationMarks';
import { fittingText } from './text';
import { timeScale, type TimeScale } from './timeScale';
import { changeDetector, clamp, decoration, type Layer, mountView, type View } from './view';
import './marks.css';
import './lifetimes.css';

export interface LifetimesProps extends Omit<OperationProps, 'operations' | 'cycle'> {
  /** Cycles since the block began. */
  readonly offset: number;
  readonly isTrueScale: boolean;
}

const CHART_TOP = 8;
const CHART_BOTTOM = 42;
const ROWS_TOP = CHART_BOTTOM + 6;
const LEAST_PITCH = 17;
const GREATEST_PITCH = 26;
/** Stands for the register of a row that holds several. */
const RESIDENTS = -1;

/** The cycle after the block is drawn too, since its last results arrive then. */
function scaleOf(
  { block: { lifetimes, length }, isTrueScale }: LifetimesProps,
  width: number,
): TimeScale['x'] {
  const spans = lifetimes.map(({ from, to }) => ({ start: from, end: to + 1 }));
  return timeScale(isTrueScale ? [] : spans, length + 1, width).x;
}

function writerOf({ value }: Lifetime): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

/** Values that stay from entry to exit share one row, which leaves the room to those that come and go. */
function rowsOf({ lifetimes, length }: CompiledBlock): Lifetime[] {
  const isResident = ({ from, to }: Lifetime): boolean => from === 0 && to === length;
  const names = lifetimes
    .filter(isResident)
    .map(({ name }) => name)
    .join(', ');
  const residents = { value: names, name: names, register: RESIDENTS, from: 0, to: length };
  return [...(names === '' ? [] : [residents]), ...lifetimes.filter((life) => !isResident(life))];
}

function rowName(register: number): string {
  return register === RESIDENTS ? 'kept' : `r${register}`;
}

/** Returns the peak. */
function drawPressure(layer: Layer, block: CompiledBlock, x: TimeScale['x']): number {
  const counts = liveCounts(block.lifetimes, block.length);
  const peak = max(counts) ?? 0;
  const outline = area<number>()
    .curve(curveStepAfter)
    .x((_, cycle) => x(cycle))
    .y0(CHART_BOTTOM)
    .y1((count) => CHART_BOTTOM - ((CHART_BOTTOM - CHART_TOP) * count) / Math.max(peak, 1));
  layer.selectChildren().remove();
  layer
    .append('path')
    .attr('class', 'pressure')
    .attr('d', outline([...counts, 0]));
  layer
    .append('path')
    .attr('class', 'peak')
    .attr('d', `M-20,${CHART_TOP}H${x(counts.length)}`);
  layer.append('text').attr('x', -GUTTER).attr('y', CHART_TOP).text(peak);
  layer
    .append('text')
    .attr('x', -GUTTER)
    .attr('y', CHART_BOTTOM - 10)
    .text('in use');
  return peak;
}

/** Which value each register holds through the block, under a count of those in use. */
export function createLifetimes(element: HTMLElement): View<LifetimesProps> {
  return mountView<LifetimesProps>(element, 'lifetimes', (stage) => {
    let props: LifetimesProps;
    let x: TimeScale['x'];
    let spans: Lifetime[];
    let registers: number[];
    const inPlot = (layer: Layer): Layer => layer.attr('transform', `translate(${GUTTER},0)`);
    const pressure = inPlot(decoration(stage, 'chart'));
    const names = decoration(stage, 'names');
    const cursor = inPlot(decoration(stage, 'cursor')).append('rect').attr('width', 2);
    const lives = inPlot(stage.svg.append('g'));
    stage.svg.attr('role', 'img');
    Object.assign(stage.frame, { tabIndex: 0, role: 'group', ariaLabel: 'Register lifetimes' });
    const blockChanged = changeDetector();
    const layoutChanged = changeDetector();
    const marksChanged = changeDetector();

    return (next) => {
      props = next;
      const { block, offset, selected, hovered } = props;
      if (blockChanged(block)) {
        spans = rowsOf(block);
        registers = sort(new Set(spans.map(({ register }) => register)));
      }
      const size = stage.fit({ width: 0, height: ROWS_TOP + LEAST_PITCH * registers.length });
      if (layoutChanged(block, size, props.isTrueScale)) {
        const pitch = clamp(
          Math.floor((size.height - ROWS_TOP) / registers.length),
          LEAST_PITCH,
          GREATEST_PITCH,
        );
        const top = (register: number): number => ROWS_TOP + pitch * registers.indexOf(register);
        const width = ({ from, to }: Lifetime): number => Math.max(x(to + 1) - x(from) - 1, 2);
        const height = ROWS_TOP + pitch * registers.length;
        x = scaleOf(props, size.width - GUTTER - 12);
        const peak = drawPressure(pressure, block, x);
        stage.svg.attr('width', size.width).attr('height', height);
        stage.svg.attr(
          'aria-label',
          `${block.title}: ${block.lifetimes.length} values, at most ${peak} at once`,
        );
        cursor.attr('height', height);
        names
          .selectAll('text')
          .data(registers)
          .join('text')
          .attr('y', (register) => top(register) + pitch / 2 - 1)
          .text(rowName);
        lives.selectChildren().remove();
        const bars = lives
          .selectAll('g')
          .data(spans)
          .join('g')
          .attr('class', 'life')
          .attr('transform', ({ from, register }) => `translate(${x(from)},${top(register)})`)
          .attr('data-kind', (life) => {
            const writer = block.ops[writerOf(life) ?? -1];
            return writer ? unitKindOf(writer.op) : null;
          })
          .on('pointerenter', (_, life) => props.onHover(writerOf(life)))
          .on('pointerleave', () => props.onHover(undefined))
          .on('click', (_, life) => props.onSelect(writerOf(life)));
        bars.append('title').text(({ name, register }) => `${rowName(register)}: ${prettyName(name)}`);
        bars
          .append('rect')
          .attr('rx', 3)
          .attr('width', width)
          .attr('height', pitch - 2);
        bars
          .append('text')
          .attr('x', 3)
          .attr('y', pitch / 2 - 1)
          .text((life) => fittingText([prettyName(life.name)], width(life) - 3));
      }
      if (marksChanged(x, selected, hovered)) {
        const kin = kinOf(block.ops, selected);
        lives
          .selectChildren<SVGGElement, Lifetime>()
          .attr('data-kin', (life) => kin.get(writerOf(life) ?? -1) ?? null)
          .classed('marked', ({ value }) => value === selected || value === hovered);
      }
      cursor.attr('x', x(offset) - 1);
    };
  });
}
