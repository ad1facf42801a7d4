import { least } from 'd3-array';
import { pointer } from 'd3-selection';
import { type Layer, type Size, type View, changeDetector, glide, mountView } from '../view';
import { drawAxes } from './axes';
import type { Box } from './labels';
import { type Cluster, type Mark, type Plot, RING_RADIUS, type ScatterLayout, layOutScatter } from './layout';
import './scatter.css';

export interface ScatterProps {
  readonly plot: Plot;
  readonly description: string;
  readonly pointed: string | undefined;
  readonly onPoint: (id: string | undefined) => void;
  readonly onSelect: (id: string) => void;
}

/** The pointer picks the nearest mark within this many pixels, so a crowded or small one is easy to hit. */
const REACH = 28;

const centre = (box: Box): [number, number] => [box.x + box.width / 2, box.y + box.height / 2];
const translate = ([x, y]: readonly [number, number]): string => `translate(${x},${y})`;

/** A cluster's outline cannot glide, as its corners come and go, so it fades in where the marks arrive. */
function drawClusters(layer: Layer, clusters: readonly Cluster[], animate: boolean): void {
  const key = ({ name, outline, front }: Cluster): string => name + outline + front;
  const drawn = layer.selectAll<SVGGElement, Cluster>('g').data(clusters, key);
  drawn.exit().remove();
  const entered = drawn
    .enter()
    .append('g')
    .style('color', (cluster) => cluster.colour)
    .style('opacity', 0);
  entered
    .append('path')
    .attr('class', 'scatter-outline')
    .attr('d', (cluster) => cluster.outline);
  entered
    .append('path')
    .attr('class', 'scatter-front')
    .attr('d', (cluster) => cluster.front);
  entered.append('text').attr('class', 'scatter-group');
  entered
    .merge(drawn)
    .select('text')
    .attr('transform', ({ label }) => (label ? translate(centre(label)) : null))
    .text(({ label, name }) => (label ? name : ''));
  glide(entered, animate).style('opacity', 1);
}

function drawMarks(
  layer: Layer,
  marks: readonly Mark[],
  selected: string | undefined,
  animate: boolean,
): void {
  const drawn = layer
    .selectAll<SVGGElement, Mark>('g')
    .data(marks, ({ point }) => point.id)
    .join((enter) => {
      const mark = enter
        .append('g')
        .attr('class', 'scatter-mark')
        .attr('data-id', ({ point }) => point.id);
      mark.append('circle').attr('r', RING_RADIUS);
      mark.append('path').attr('d', ({ point }) => point.shape);
      mark.append('text');
      return mark.attr('transform', ({ at }) => translate(at));
    })
    .style('color', ({ point }) => point.colour)
    .classed('on-front', ({ point }) => point.isOnFront)
    .classed('selected', ({ point }) => point.id === selected);
  drawn
    .select('text')
    .text(({ label, point }) => (label ? point.label : ''))
    .attr('transform', ({ label, at }) =>
      label ? translate(centre({ ...label, x: label.x - at[0], y: label.y - at[1] })) : null,
    );
  drawn.filter('.selected').raise();
  glide(drawn, animate).attr('transform', ({ at }) => translate(at));
}

function placeTip(tip: HTMLElement, mark: Mark | undefined, plot: Plot, size: Size): void {
  tip.hidden = mark === undefined;
  if (mark === undefined) return;
  const { point, at } = mark;
  tip.textContent = `${point.label}, ${point.group}\n${plot.x.text(point.x)} · ${plot.y.text(point.y)}`;
  const above = at[1] - tip.offsetHeight - 16;
  tip.style.left = `${Math.max(0, Math.min(at[0] - tip.offsetWidth / 2, size.width - tip.offsetWidth))}px`;
  tip.style.top = `${above < 0 ? at[1] + 16 : above}px`;
}

/** Labelled points on two log axes, with each group's Pareto front. */
export function createScatter(element: HTMLElement): View<ScatterProps> {
  return mountView<ScatterProps>(element, 'scatter', ({ frame, svg }) => {
    const [axes, clusters, marks] = [svg.append('g'), svg.append('g'), svg.append('g')];
    const tip = frame.appendChild(Object.assign(document.createElement('div'), { className: 'tooltip' }));
    const [plotChanged, sizeChanged] = [changeDetector(), changeDetector()];
    let layout: ScatterLayout | undefined;

    const nearest = (event: MouseEvent): string | undefined => {
      const [x, y] = pointer(event, svg.node());
      const distance = ({ at }: Mark): number => Math.hypot(at[0] - x, at[1] - y);
      return least(layout?.marks.filter((mark) => distance(mark) <= REACH) ?? [], distance)?.point.id;
    };

    return ({ plot, description, pointed, onPoint, onSelect }, size) => {
      if (plotChanged(plot, size)) {
        const animate = !sizeChanged(size);
        layout = layOutScatter(plot, size);
        svg.attr('width', size.width).attr('height', size.height).attr('role', 'img');
        drawAxes(axes, plot, layout);
        drawClusters(clusters, layout.clusters, animate);
        drawMarks(marks, layout.marks, plot.selected, animate);
      }
      marks.selectAll<SVGGElement, Mark>('g').classed('pointed', ({ point }) => point.id === pointed);
      placeTip(
        tip,
        layout?.marks.find(({ point }) => point.id === pointed),
        plot,
        size,
      );
      svg
        .attr('aria-label', description)
        .style('cursor', pointed === undefined ? 'default' : 'pointer')
        .on('pointermove', (event: PointerEvent) => onPoint(nearest(event)))
        .on('pointerleave', () => onPoint(undefined))
        .on('click', (event: MouseEvent) => {
          const id = nearest(event);
          if (id !== undefined) onSelect(id);
        });
    };
  });
}
