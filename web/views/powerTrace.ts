import { max, min } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { Selection } from 'd3-selection';
import type { Envelope } from '../sim/power/envelope';
import { type Band, BAND_PITCH, drawBands } from './powerBands';
import { columnsOf, outline, stepLine } from './powerColumns';
import { changeDetector, decoration, type Layer, mountView, type View } from './view';
import { createZoomAxis, RULER_HEIGHT, type ZoomAxisProps } from './zoomAxis';
import './power.css';

export interface PowerTraceProps extends ZoomAxisProps {
  /** The whole run, as far as it has been counted. */
  readonly overview?: Envelope;
  /** A stretch in finer bins, which is drawn wherever it covers the view. */
  readonly detail?: Envelope;
  /** A line to hold against the trace. */
  readonly expected?: Envelope;
  /** Must be memoised. */
  readonly bands: readonly Band[];
}

const LABELS_WIDTH = 52;
const TICK_PITCH = 36;

function drawLabels(layer: Layer, bands: readonly Band[], y: ScaleLinear<number, number>): void {
  const [bottom, top] = y.range() as [number, number];
  const ticks = y.ticks(Math.max(1, (bottom - top) / TICK_PITCH)).filter((tick) => y(tick) > top + 20);
  layer
    .selectAll('text')
    .data([
      { text: 'cycle', y: 8 },
      ...bands.map(({ name }, row) => ({ text: name, y: RULER_HEIGHT + (row + 0.5) * BAND_PITCH - 2 })),
      { text: 'toggles', y: top + 4 },
      ...ticks.map((tick) => ({ text: y.tickFormat()(tick), y: y(tick), isTick: true })),
    ])
    .join('text')
    .classed('tick', (label) => 'isTick' in label)
    .attr('x', (label) => ('isTick' in label ? LABELS_WIDTH - 5 : 0))
    .attr('y', (label) => label.y)
    .text(({ text }) => text);
}

/** Toggles in each cycle. Where a pixel holds many cycles, it shows their mean and their range. */
export function createPowerTrace(element: HTMLElement): View<PowerTraceProps> {
  return mountView<PowerTraceProps>(element, 'power-trace', (stage) => {
    const labels = decoration(stage, 'labels');
    const axis = createZoomAxis(stage, 'Register toggles in each cycle');
    const bandLayer = axis.plot.append('g');
    const path = (name: string): Selection<SVGPathElement, unknown, null, undefined> =>
      axis.plot.append('path').attr('class', name);
    const [area, spread, level, expectation] = [
      path('area'),
      path('spread'),
      path('level'),
      path('expected'),
    ];
    const y = scaleLinear();
    const scaleChanged = changeDetector();
    const sightChanged = changeDetector();

    return (props, size) => {
      const { overview, detail, expected, bands } = props;
      const x = axis.update(props, { left: LABELS_WIDTH, ...size });
      if (scaleChanged(overview, bands, size)) {
        y.domain([Math.min(0, min(overview?.low ?? []) ?? 0), max(overview?.high ?? []) ?? 1]);
        y.range([size.height - 8, RULER_HEIGHT + bands.length * BAND_PITCH + 4]);
        drawLabels(labels, bands, y);
      }
      if (!sightChanged(x, overview, detail, expected, bands, size)) return;
      const [from, to] = x.domain() as [number, number];
      const columns = columnsOf(
        detail && detail.from <= from + 1 && to - 1 <= detail.to ? detail : overview,
        x,
      );
      area.attr(
        'd',
        outline(
          columns.map((column) => ({ ...column, low: 0, high: column.mean })),
          y,
        ),
      );
      spread.attr('d', outline(columns, y));
      level.attr('d', stepLine(columns, y));
      expectation.attr('d', stepLine(columnsOf(expected, x), y));
      drawBands(bandLayer, bands, x);
    };
  });
}
