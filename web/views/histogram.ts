import { extent, max, rollups } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { countText } from '../config/numberText';
import { textWidth } from './text';
import { clamp, decoration, mountView, type View } from './view';
import './power.css';

export interface HistogramProps {
  /** The cycles that each key took. */
  readonly counts: readonly number[];
  readonly label: string;
}

const MOST_BARS = 40;
const WIDEST_BAR = 36;
const [TOP, BOTTOM] = [20, 38];

/** How many keys took each number of cycles. */
export function createHistogram(element: HTMLElement): View<HistogramProps> {
  return mountView<HistogramProps>(element, 'histogram', (stage) => {
    const [barLayer, words] = [decoration(stage, 'bars'), decoration(stage, 'words')];
    const baseline = words.append('path');

    return ({ counts, label }, { width, height }) => {
      stage.svg.attr('width', width).attr('height', height).attr('role', 'img').attr('aria-label', label);
      const [least = 0, most = 0] = extent(counts);
      const bin = new Set(counts).size > MOST_BARS ? Math.ceil((most - least) / MOST_BARS) : 1;
      const bars = rollups(
        counts,
        ({ length }) => length,
        (cycles) => least + Math.round((cycles - least) / bin) * bin,
      ).sort(([a], [b]) => a - b);
      const margin = textWidth(countText(most)) / 2 + WIDEST_BAR / 4;
      const x = scaleLinear([least, most], [margin, width - margin]);
      const floor = height - BOTTOM;
      const y = scaleLinear([0, max(bars, ([, keys]) => keys) ?? 1], [floor, TOP]);
      const gaps = bars.slice(1).map(([cycles], before) => x(cycles) - x(bars[before]?.[0] ?? 0));
      const barWidth = clamp(Math.min(...gaps) - 2, 2, WIDEST_BAR);

      barLayer
        .selectAll('rect')
        .data(bars)
        .join('rect')
        .attr('x', ([cycles]) => x(cycles) - barWidth / 2)
        .attr('width', barWidth)
        .attr('y', ([, keys]) => y(keys))
        .attr('height', ([, keys]) => floor - y(keys));
      baseline.attr('d', `M0,${floor + 0.5}H${width}`);
      const ticks = counts.length === 0 ? [] : x.ticks(width / (3 * margin)).filter(Number.isInteger);
      const tallest = bars.find(([, keys]) => y(keys) === TOP);
      words
        .selectAll('text')
        .data([
          ...ticks.map((tick) => ({ text: countText(tick), x: x(tick), y: floor + 11 })),
          ...bars
            .filter((bar) => bar === tallest || textWidth(String(bar[1])) <= barWidth + 1)
            .map(([cycles, keys]) => ({ text: String(keys), x: x(cycles), y: y(keys) - 9 })),
          { text: 'keys, by the cycles that they take', x: width / 2, y: height - 9 },
        ])
        .join('text')
        .attr('x', (word) => word.x)
        .attr('y', (word) => word.y)
        .text(({ text }) => text);
    };
  });
}
