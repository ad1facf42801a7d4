import { max, min } from 'd3-array';
import { easeSinInOut } from 'd3-ease';
import type { Edge } from './graphLayout';
import type { Box, OperationProps } from './operationMarks';
import { clamp, prefersReducedMotion, type Layer } from './view';

const TRAVEL_MS = 700;
/** Larger values travel as plain dots, since their digits would hide the graph. */
const LARGEST_SHOWN = 99_999n;
const SCROLL_MARGIN = 28;

/** Sends its operands along the edges into each operation that started after cycle `since` and still runs. */
export function sendValues(
  edges: Layer,
  tokens: Layer,
  { operations, cycle }: OperationProps,
  since: number,
): void {
  if (prefersReducedMotion()) return;
  edges.selectChildren<SVGPathElement, Edge>().each(function ({ from, to }) {
    const [source, target] = [operations[from], operations[to]];
    if (!source || !target || target.start <= since || target.start > cycle || target.end <= cycle) return;
    const text = source.result <= LARGEST_SHOWN ? String(source.result) : '';
    const [width, height] = text ? [text.length * 8 + 10, 18] : [10, 10];
    const length = this.getTotalLength();
    const place = (fraction: number): string => {
      const { x, y } = this.getPointAtLength(fraction * length);
      return `translate(${x},${y})`;
    };
    const token = tokens.append('g').attr('transform', place(0));
    token
      .append('rect')
      .attr('x', -width / 2)
      .attr('y', -height / 2)
      .attr('width', width)
      .attr('height', height)
      .attr('rx', height / 2);
    token.append('text').attr('class', 'number').text(text);
    token
      .transition()
      .duration(TRAVEL_MS)
      .ease(easeSinInOut)
      .attrTween('transform', () => place)
      .transition()
      .duration(TRAVEL_MS / 3)
      .style('opacity', 0)
      .remove();
  });
}

/** The nearest scroll offset that shows all the spans, or as many as fit beside the first. */
export function offsetShowing(
  spans: readonly (readonly [number, number])[],
  offset: number,
  room: number,
): number {
  const [first] = spans;
  if (!first) return offset;
  const showing = (from: number, low: number, high: number): number =>
    clamp(from, high + SCROLL_MARGIN - room, low - SCROLL_MARGIN);
  const all = showing(offset, min(spans, ([low]) => low) ?? 0, max(spans, ([, high]) => high) ?? 0);
  return showing(all, ...first);
}

/** Scrolls to the boxes, of which the first matters most. */
export function reveal(frame: HTMLElement, boxes: readonly Box[], smooth: boolean): void {
  if (boxes.length === 0) return;
  frame.scrollTo({
    left: offsetShowing(
      boxes.map(({ x, width }) => [x, x + width]),
      frame.scrollLeft,
      frame.clientWidth,
    ),
    top: offsetShowing(
      boxes.map(({ y, height }) => [y, y + height]),
      frame.scrollTop,
      frame.clientHeight,
    ),
    behavior: smooth && !prefersReducedMotion() ? 'smooth' : 'instant',
  });
}
