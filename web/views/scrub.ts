import { pointer, type Selection } from 'd3-selection';

/** Reports the pointer's x, in the rectangle's coordinates, as it is pressed and dragged. */
export function onScrub(
  target: Selection<SVGRectElement, unknown, null, undefined>,
  report: (x: number) => void,
): void {
  target
    .classed('scrub', true)
    .on('pointerdown', function (event: PointerEvent) {
      if (event.button !== 0) return;
      this.setPointerCapture(event.pointerId);
      report(pointer(event, this)[0]);
    })
    .on('pointermove', function (event: PointerEvent) {
      if (this.hasPointerCapture(event.pointerId)) report(pointer(event, this)[0]);
    })
    .on('click', (event: Event) => event.stopPropagation());
}
