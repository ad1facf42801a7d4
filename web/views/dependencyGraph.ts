import { sort } from 'd3-array';
import { kinOf, type Kin } from '../compiler/schedule/why';
import { defineArrowhead } from './arrowhead';
import type { Room, Size } from './fit';
import { bandSource } from './graphBands';
import { type Caption, type Edge, type GraphLayout, layOutGraph, leastGraphSize } from './graphLayout';
import { reveal, sendValues } from './graphMotion';
import {
  drawEmptyNote,
  drawTip,
  joinMarks,
  listenToMarks,
  paintMarks,
  phaseOf,
  stateOf,
  type Mark,
  type OperationProps,
} from './operationMarks';
import { calmDetector, changeDetector, decoration, glide, mountView, type Layer, type View } from './view';
import './marks.css';
import './dependencyGraph.css';

export type DependencyGraphProps = OperationProps;

type EdgeLook = 'plain' | 'feeding' | 'chain' | 'marked';

/** Which operation of the current block reads which, from left to right. */
export function createDependencyGraph(element: HTMLElement): View<DependencyGraphProps> {
  return mountView<DependencyGraphProps>(element, 'dependency-graph', (stage) => {
    const { frame, svg } = stage;
    let props: DependencyGraphProps;
    let layout: GraphLayout;
    let least: Size;
    let room: Room;
    let lastCycle = Infinity;
    const captions = decoration(stage, 'captions');
    const edges = decoration(stage, 'edges');
    const note = svg.append('g');
    const nodes = svg.append('g');
    const tokens = decoration(stage, 'tip');
    const tip = decoration(stage, 'tip');
    const arrowheads: Record<EdgeLook, string> = {
      plain: defineArrowhead(stage, 'plain'),
      feeding: defineArrowhead(stage, 'feeding'),
      chain: defineArrowhead(stage, 'chain'),
      marked: defineArrowhead(stage, 'marked'),
    };
    const list = listenToMarks(stage, nodes, () => props);
    // Reading this while drawing would force a layout.
    let scrolled = { x: 0, y: 0 };
    frame.addEventListener('scroll', () => {
      scrolled = { x: frame.scrollLeft / room.scale, y: frame.scrollTop / room.scale };
      captions.attr('transform', `translate(${scrolled.x},0)`);
    });

    const source = bandSource(stage.redraw, () =>
      frame.replaceChildren('The graph could not be loaded. Check the connection and reload the page.'),
    );
    stage.onDestroy(source.close);

    const sceneChanged = changeDetector();
    const blockChanged = changeDetector();
    const graphChanged = changeDetector();
    const phaseChanged = changeDetector();
    const marksChanged = changeDetector();
    const selectionChanged = changeDetector();
    const isCalm = calmDetector();

    return (next, size) => {
      props = next;
      const bands = source.bandsFor(props.block);
      // Until then the picture is of another block, whose operations must not be chosen in this one's name.
      nodes.attr('pointer-events', bands ? null : 'none');
      frame.setAttribute('aria-busy', String(!bands));
      if (!bands) return;
      const { block, operations, cycle, selected, hovered } = props;
      const newScene = sceneChanged(block.name, size.width);
      if (blockChanged(block)) least = leastGraphSize(block, bands);
      room = stage.fit(least);
      if (graphChanged(block, room)) {
        layout = layOutGraph(block, bands, room);
        svg.attr('width', layout.width).attr('height', layout.height);
        nodes.attr('aria-label', `Dependency graph: ${block.title}`);
        tokens.selectChildren().remove();
        drawCaptions(captions, layout.captions);
        drawEmptyNote(note, block, room.width / 2, room.height / 2);
        drawEdges(edges, layout.edges, !newScene);
        list.rebuild(() => drawNodes(nodes, props, layout.nodes, !newScene));
      }
      const phase = phaseOf(props);
      if (marksChanged(layout, phase, selected, hovered)) {
        paintMarks(nodes, list, props);
        const kin = kinOf(block.ops, selected);
        edges
          .selectChildren<SVGPathElement, Edge>()
          .attr('class', (edge) => lookOf(edge, props, kin))
          .attr('marker-end', (edge) => arrowheads[lookOf(edge, props, kin)])
          .filter(':not(.plain)')
          .raise();
        const pointedAt = layout.nodes.find(({ op }) => op.id === hovered);
        drawTip(tip, block, pointedAt, { ...room, ...scrolled });
      }
      if (phaseChanged(layout, phase)) {
        const calm = isCalm();
        if (calm) sendValues(layout.edges, tokens, props, lastCycle);
        const running = layout.nodes.filter(({ op }) => stateOf(operations[op.id], cycle) === 'running');
        const newestFirst = sort(running, ({ op }) => -op.start);
        if (layout.width > room.width || layout.height > room.height)
          reveal(frame, room.scale, newestFirst, calm && !newScene);
      }
      if (selectionChanged(selected))
        reveal(
          frame,
          room.scale,
          layout.nodes.filter(({ op }) => op.id === selected),
          true,
        );
      lastCycle = cycle;
    };
  });
}

function lookOf(
  { from, to, onChain }: Edge,
  { operations, cycle, selected, hovered }: OperationProps,
  kin: ReadonlyMap<number, Kin>,
): EdgeLook {
  const subject = hovered ?? selected;
  if (from === subject || to === subject) return 'marked';
  if (kin.get(to) === 'ancestor' || kin.get(from) === 'descendant') return 'marked';
  if (onChain) return 'chain';
  return stateOf(operations[to], cycle) === 'running' ? 'feeding' : 'plain';
}

function drawCaptions(layer: Layer, captions: readonly Caption[]): void {
  layer
    .selectAll('text')
    .data(captions)
    .join('text')
    .attr('y', ({ y }) => y + 8)
    .text(({ text }) => text.charAt(0).toUpperCase() + text.slice(1));
}

function drawEdges(layer: Layer, edges: readonly Edge[], animate: boolean): void {
  const paths = layer
    .selectChildren<SVGPathElement, Edge>()
    .data(edges, ({ from, to }) => `${from}>${to}`)
    .join((enter) => enter.append('path').attr('d', (edge) => edge.path));
  glide(paths, animate).attr('d', (edge) => edge.path);
}

/** A box multiplies, a pill adds or subtracts, and a hexagon divides. */
function outlineOf({ op, width, height }: Mark): string {
  if (op.op === 'div')
    return `M8,0H${width - 8}L${width},${height / 2}L${width - 8},${height}H8L0,${height / 2}Z`;
  const r = op.op === 'mul' ? 3 : Math.min(width, height) / 2;
  const corner = (x: number, y: number): string => `A${r},${r} 0 0 1 ${x},${y}`;
  return `M${r},0H${width - r}${corner(width, r)}V${height - r}${corner(width - r, height)}H${r}${corner(0, height - r)}V${r}${corner(r, 0)}Z`;
}

function drawNodes(layer: Layer, { block }: OperationProps, data: readonly Mark[], animate: boolean): void {
  const place = (node: Mark): string => `translate(${node.x},${node.y})`;
  const nodes = joinMarks(layer, block, data, (entered) => {
    entered.attr('transform', place);
    entered.append('path').attr('class', 'halo');
    entered.append('path').attr('class', 'body');
    entered.append('text');
  });
  glide(nodes, animate).attr('transform', place);
  nodes.select('.halo').attr('d', outlineOf);
  nodes.select('.body').attr('d', outlineOf);
  nodes
    .select('text')
    .attr('x', (node) => node.width / 2)
    .attr('y', (node) => node.height / 2)
    .text((node) => node.label);
}
