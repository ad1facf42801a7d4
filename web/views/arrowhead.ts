import type { Stage } from './view';

let count = 0;

/** Defines an arrowhead that CSS colours by its class, and returns the value for `marker-end`. */
export function defineArrowhead({ svg }: Stage, className: string): string {
  const id = `arrowhead-${count++}`;
  svg
    .append('marker')
    .attr('id', id)
    .attr('viewBox', '0 0 8 8')
    .attr('refX', 6.5)
    .attr('refY', 4)
    .attr('markerUnits', 'userSpaceOnUse')
    .attr('markerWidth', 8)
    .attr('markerHeight', 8)
    .attr('orient', 'auto')
    .append('path')
    .attr('class', `arrowhead ${className}`)
    .attr('d', 'M0,0.5L8,4L0,7.5Z');
  return `url(#${id})`;
}
