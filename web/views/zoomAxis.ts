import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { changeDetector, clamp, decoration, type Layer, prefersReducedMotion, type Stage } from './view';
import { addZoomControls, CONTROLS_WIDTH } from './zoomControls';
import { drawRuler } from './zoomRuler';
import './zoomAxis.css';

export { RULER_HEIGHT } from './zoomRuler';

/** A stretch of a run, in cycles. */
export type CycleRange = readonly [from: number, to: number];
export type CycleScale = ScaleLinear<number, number>;

export interface ZoomAxisProps {
  /** The length of the whole axis. */
  readonly cycles: number;
  /** The cycle on show. The axis marks it, and pans to it when it moves out of view. */
  readonly cycle?: number;
  /** What to show, until the reader zooms. By default, everything. */
  readonly range?: CycleRange;
  /** Called once the axis has come to rest: with nothing, if it shows everything. */
  readonly onRange?: (range: CycleRange | undefined) => void;
  readonly onSeek?: (cycle: number) => void;
}

export interface ZoomAxis {
  /** For the caller's marks. It is clipped to the axis, and lies under the cursor. */
  readonly plot: Layer;
  /** Sizes the SVG and draws the ruler. The scale stays the same object until the axis moves. */
  update(props: ZoomAxisProps, box: AxisBox): CycleScale;
}

export interface AxisBox {
  /** The room kept for the caller's labels. */
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

const FEWEST_CYCLES = 6;
const ZOOM_MS = 280;
const REST_MS = 200;
/** After a pan to the cursor, this share of the view lies behind it. */
const LEAD_IN = 0.15;

let axes = 0;

/** An axis of cycles that zooms and pans by wheel, pinch, drag, buttons and keys. Each move redraws the stage. */
export function createZoomAxis(stage: Stage, label: string): ZoomAxis {
  const { svg, frame } = stage;
  const clipId = `zoom-axis-${axes++}`;
  const clip = svg.append('clipPath').attr('id', clipId).append('rect');
  const grid = decoration(stage, 'zoom-grid');
  const plot = svg.append('g').attr('clip-path', `url(#${clipId})`).attr('aria-hidden', true);
  const ruler = decoration(stage, 'zoom-ruler');
  const whole = scaleLinear();
  let x = whole.copy();
  let props: ZoomAxisProps;
  let isUpdating = false;
  let reported: string | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;
  /** Where a glide is heading, so that quick presses add up. */
  let goal: CycleRange | undefined;

  const shown = (): CycleRange => x.domain() as [number, number];
  const report = (): void => {
    const [from, to] = [Math.round(shown()[0]), Math.round(shown()[1])];
    const range = to - from < props.cycles ? ([from, to] as const) : undefined;
    reported = String(range);
    if (frame.isConnected) props.onRange?.(range);
  };
  const behaviour = zoom<SVGSVGElement, unknown>()
    .clickDistance(4)
    .filter((event: MouseEvent | TouchEvent) =>
      // One finger scrolls the page while there is nothing to pan to.
      'touches' in event ? event.touches.length > 1 || shown()[1] - shown()[0] < props.cycles : !event.button,
    )
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      x = transform.rescaleX(whole);
      if (sourceEvent) goal = undefined;
      if (isUpdating) return;
      restSoon();
      stage.redraw();
    });

  function restSoon(): void {
    clearTimeout(resting);
    resting = setTimeout(report, REST_MS);
  }

  function fitted([from, to]: CycleRange): CycleRange {
    const span = Math.min(Math.max(to - from, FEWEST_CYCLES), props.cycles);
    const start = clamp((from + to - span) / 2, 0, props.cycles - span);
    return [start, start + span];
  }

  function transformFor([from, to]: CycleRange): ZoomTransform {
    const k = props.cycles / (to - from);
    return zoomIdentity.translate(whole(0) - k * whole(from), 0).scale(k);
  }

  function show(range: CycleRange, animate = false): void {
    goal = fitted(range);
    if (animate && !prefersReducedMotion())
      behaviour.transform(svg.transition().duration(ZOOM_MS), transformFor(goal));
    else behaviour.transform(svg, transformFor(goal));
  }

  function pan(share: number, animate: boolean): void {
    const [from, to] = goal ?? shown();
    show([from + share * (to - from), to + share * (to - from)], animate);
  }

  addZoomControls(stage, label, {
    zoom(factor) {
      const [from, to] = goal ?? shown();
      const { cycle = -1 } = props;
      const pivot = from <= cycle && cycle <= to ? cycle : (from + to) / 2;
      const by = Math.min(factor, (to - from) / FEWEST_CYCLES);
      show([pivot - (pivot - from) / by, pivot + (to - pivot) / by], true);
    },
    pan: (share) => pan(share, true),
    reset: () => show([0, props.cycles], true),
  });
  svg
    .on('wheel.pan', (event: WheelEvent) => {
      if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      pan(event.deltaX / frame.clientWidth, false);
    })
    .call(behaviour)
    .on('dblclick.zoom', null);
  select(frame)
    .classed('zoom-axis', true)
    .on('click.seek', (event: MouseEvent) => {
      if (!svg.node()?.contains(event.target as Node)) return;
      const cycle = x.invert(pointer(event, svg.node())[0]);
      if (shown()[0] <= cycle && cycle <= shown()[1]) props.onSeek?.(Math.floor(cycle));
    });

  const boxChanged = changeDetector();
  const rangeChanged = changeDetector();
  const cycleChanged = changeDetector();
  let length: number | undefined;

  return {
    plot,
    update(next, { left, width, height }) {
      props = next;
      isUpdating = true;
      const { cycles, cycle, range = [0, cycles] } = props;
      const right = Math.max(left + 1, width - CONTROLS_WIDTH);
      const isFirst = length === undefined;
      const isNewAxis = length !== cycles;
      const isAsked = rangeChanged(String(props.range)) && String(props.range) !== reported;
      length = cycles;
      if (boxChanged(left, right, height, cycles)) {
        const corners: [[number, number], [number, number]] = [
          [left, 0],
          [right, height],
        ];
        svg.attr('width', right + 1).attr('height', height);
        clip
          .attr('x', left)
          .attr('width', right - left)
          .attr('height', height);
        whole.domain([0, cycles]).range([left, right]);
        behaviour
          .extent(corners)
          .translateExtent(corners)
          .scaleExtent([1, Math.max(1, cycles / FEWEST_CYCLES)]);
        show(isNewAxis ? range : shown());
      }
      if (isAsked) {
        reported = undefined;
        show(range);
      }
      const [from, to] = shown();
      if (cycleChanged(cycle) && !isFirst && cycle !== undefined && (cycle < from || cycle > to)) {
        const start = cycle - (to - from) * (cycle > to ? LEAD_IN : 1 - LEAD_IN);
        show([start, start + to - from]);
        restSoon();
      }
      isUpdating = false;
      drawRuler(ruler, grid, x, height, cycle);
      return x;
    },
  };
}
