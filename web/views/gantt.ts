import type { BaseType, Selection } from 'd3-selection';
import { equationOf } from '../trace/names';
import { defineArrowhead } from './arrowhead';
import { createGanttAxis } from './ganttAxis';
import { createGanttEditor, type Editing } from './ganttEditor';
import {
  type Bar,
  dependencyPath,
  type GanttLayout,
  GUTTER,
  layOutGantt,
  leastGanttSize,
  type Row,
  type Schedule,
} from './ganttLayout';
import { drawExit, drawPortUses, paintPortUses } from './ganttPorts';
import {
  drawEmptyNote,
  drawTip,
  joinMarks,
  listenToMarks,
  type OperationProps,
  paintMarks,
  phaseOf,
} from './operationMarks';
import { changeDetector, clamp, decoration, glide, type Layer, mountView, type View } from './view';
import './marks.css';
import './gantt.css';

export interface GanttProps extends OperationProps, Schedule {
  /** Without it, the bars cannot be moved. */
  readonly editing?: Editing;
  onSeek(cycle: number): void;
}

/** The current block's operations as the hardware ran them: a row a unit, with time running right. */
export function createGantt(element: HTMLElement): View<GanttProps> {
  return mountView<GanttProps>(element, 'gantt', (stage) => {
    let props: GanttProps;
    let layout: GanttLayout;
    const inPlot = (layer: Layer): Layer => layer.attr('transform', `translate(${GUTTER},0)`);
    const rows = inPlot(decoration(stage, 'rows'));
    const widened = inPlot(decoration(stage, 'widened'));
    const exit = inPlot(decoration(stage, 'exit'));
    const openings = inPlot(decoration(stage, 'openings'));
    const note = inPlot(stage.svg.append('g'));

    const axis = createGanttAxis(stage, (x) => {
      // Staying inside the block keeps the ruler still under the pointer.
      props.onSeek(props.start + clamp(Math.floor(layout.scale.x.invert(x)), 0, layout.length - 1));
    });
    // A bar's own label tells a screen reader all that these show.
    const uses = inPlot(decoration(stage, 'port-uses')).attr('pointer-events', null);
    const bars = inPlot(stage.svg.append('g'));
    const arrows = inPlot(decoration(stage, 'dependencies'));
    arrows.attr('marker-end', defineArrowhead(stage, 'marked'));
    const tip = inPlot(decoration(stage, 'tip')).append('g');
    const list = listenToMarks(stage, bars, () => props);
    const ghost = inPlot(decoration(stage, 'ghost'));
    const editor = createGanttEditor(stage, { bars, openings, ghost }, () => ({ ...props, layout }));

    const sceneChanged = changeDetector();
    const scheduleChanged = changeDetector();
    const axisChanged = changeDetector();
    const marksChanged = changeDetector();
    const cycleChanged = changeDetector();
    const usesChanged = changeDetector();

    return (next, size) => {
      props = next;
      const { block, operations, start, muls, cycle, selected, hovered } = props;
      // The panel's height may follow the multiplier count, and that must not cut the glide short.
      const newScene = sceneChanged(block.name, size.width);
      const timing = operations
        .map((each) => `${each.unit}@${each.start - start}-${each.end - start}`)
        .join();
      const least = leastGanttSize(props);
      const room = stage.fit(least);
      const moved = scheduleChanged(
        block,
        muls,
        props.dividers,
        timing,
        room,
        props.isTrueScale,
        props.isEditing,
      );
      const animate = moved && !newScene;
      if (moved) {
        const width = Math.max(room.width, least.width);
        layout = layOutGantt(props, { width, height: Math.max(room.height, least.height) });
        stage.svg.attr('width', width).attr('height', Math.max(room.height, layout.height));
        bars.attr('aria-label', `Schedule: ${block.title}`);
        drawRows(rows, layout.rows, animate);
        drawWidened(widened.classed('for-ports', props.hasPorts === true), layout);
        drawExit(exit, layout);
        drawPortUses(uses, layout, block.name, animate);
        drawEmptyNote(note, block, (layout.exit?.x ?? layout.width) / 2, layout.axisY / 2);
        list.rebuild(() => drawBars(bars, props, layout.bars, animate));
      }
      editor.draw();
      if (usesChanged(layout, cycle - start, selected, hovered)) paintPortUses(uses, props, cycle - start);
      if (axisChanged(layout, start)) axis.draw(layout, start);
      if (marksChanged(layout, phaseOf(props), selected, hovered)) {
        paintMarks(bars, list, props);
        const subject = layout.bars.find(({ op }) => op.id === (hovered ?? selected));
        drawDependencies(arrows, layout.bars, subject, animate);
        const spelt = subject && subject.label === equationOf(block, subject.op);
        const wanted = hovered !== undefined ? !spelt : subject?.label === '';
        // Below the adder's bars a tip hides no arrow.
        const top = subject?.op.unit === 'add' ? subject.y : 0;
        drawTip(tip, block, wanted ? subject : undefined, {
          x: 0,
          y: top,
          width: layout.width,
          height: layout.axisY,
        });
      }
      if (cycleChanged(layout, start, cycle)) {
        axis.point(layout, start, cycle - start, animate);
        drawProgress(bars, layout, cycle - start);
      }
    };
  });
}

function drawRows(layer: Layer, data: readonly Row[], animate: boolean): void {
  const place = (row: Row): string => `translate(0,${row.y})`;
  const rows = layer
    .selectChildren<SVGGElement, Row>()
    .data(data, (row) => row.unit)
    .join((enter) => {
      const row = enter.append('g').attr('transform', place).attr('opacity', 0);
      row
        .append('rect')
        .attr('rx', 5)
        .attr('height', ({ height }) => height);
      row
        .append('text')
        .attr('class', 'row-name')
        .attr('x', -GUTTER)
        .attr('y', ({ height }) => height / 2)
        .text(({ unit }) => unit);
      return row;
    });
  glide(rows, animate).attr('transform', place).attr('opacity', 1);
  glide(
    rows.select('rect').attr('width', (row) => row.width),
    animate,
  ).attr('height', (row) => row.height);
  glide(rows.select('text'), animate).attr('y', (row) => row.height / 2);
}

function drawWidened(layer: Layer, { scale, axisY }: GanttLayout): void {
  layer
    .selectAll('rect')
    .data(scale.widened)
    .join('rect')
    .attr('x', ({ start }) => scale.x(start) + 0.5)
    .attr('width', ({ start, end }) => scale.x(end) - scale.x(start) - 1)
    .attr('y', 2)
    .attr('height', axisY + 4);
}

function drawBars(layer: Layer, { block }: GanttProps, data: readonly Bar[], animate: boolean): void {
  const place = (bar: Bar): string => `translate(${bar.x},${bar.y})`;
  const bars = joinMarks(layer, block, data, (entered) => {
    entered.attr('transform', place);
    entered.append('rect').attr('class', 'halo').attr('rx', 5);
    entered.append('rect').attr('class', 'body').attr('rx', 5);
    entered.append('text');
  });
  bars
    .selectChildren('.interval')
    .data((bar) => (bar.issueWidth > 0 ? [bar] : []))
    .join((enter) => enter.insert('rect', 'text').attr('class', 'interval'))
    .attr('width', (bar) => Math.min(bar.issueWidth, bar.width))
    .attr('height', (bar) => bar.height);
  const labels = bars
    .select('text')
    .classed('upright', (bar) => bar.upright)
    .text((bar) => bar.label);
  glide(bars, animate).attr('transform', place);
  glide(labels, animate)
    .attr('x', (bar) => bar.width / 2)
    .attr('y', (bar) => bar.height / 2);
  for (const part of ['.halo', '.body']) {
    glide(bars.select(part), animate)
      .attr('width', (bar) => bar.width)
      .attr('height', (bar) => bar.height);
  }
}

/** Only a running bar has these parts, since the browser styles every part of every bar when the block changes. */
function drawProgress(layer: Layer, { scale }: GanttLayout, cycle: number): void {
  const reached = (bar: Bar): number => clamp(scale.x(cycle) - bar.x, 0, bar.width);
  layer.selectAll(':scope > :not([data-state=running]) > :is(.headway, .playhead)').remove();
  const part = (name: string): Selection<BaseType, Bar, SVGGElement, Bar> =>
    layer
      .selectChildren<SVGGElement, Bar>('[data-state=running]')
      .selectChildren(`.${name}`)
      .data((bar) => [bar])
      .join((enter) => enter.insert('rect', 'text').attr('class', name));
  part('headway')
    .attr('y', (bar) => 0.83 * bar.height)
    .attr('width', reached)
    .attr('height', (bar) => 0.09 * bar.height);
  // The cursor passes behind the bars. This piece of it passes behind a running bar's label.
  part('playhead')
    .attr('x', (bar) => reached(bar) - 1)
    .attr('width', 2)
    .attr('height', (bar) => bar.height);
}

function drawDependencies(layer: Layer, bars: readonly Bar[], subject: Bar | undefined, fade: boolean): void {
  const paths = bars.flatMap((bar) => {
    if (subject?.op.after.includes(bar.op.id)) return [dependencyPath(bar, subject)];
    return subject && bar.op.after.includes(subject.op.id) ? [dependencyPath(subject, bar)] : [];
  });
  layer
    .selectAll('path')
    .data(paths)
    .join('path')
    .attr('d', (path) => path);
  if (fade) glide(layer.attr('opacity', 0)).attr('opacity', 1);
}
