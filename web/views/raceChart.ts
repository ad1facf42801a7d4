import { max, range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { countText } from '../config/numberText';
import { onScrub } from './scrub';
import { changeDetector, glide, mountView, type View } from './view';
import './signals.css';

export interface Lane {
  readonly caption: string;
  readonly cycles: number;
  /** The length of a cycle on the axis. */
  readonly period: number;
  /** How many cycles it has finished. */
  readonly cycle: number;
}

export interface RaceChartProps {
  readonly lanes: readonly Lane[];
  readonly unit: string;
  readonly now: number;
  readonly onSeek: (at: number) => void;
}

const [LANE, BAR_TOP, BAR] = [42, 18, 20];
const [LEFT, RIGHT] = [1, 2];
/** Cycles narrower than this are not ruled off. */
const LEAST_RULED = 4;

/** Runs as bars on one axis, each ruled into its cycles and filled as far as it has come. */
export function createRaceChart(element: HTMLElement): View<RaceChartProps> {
  return mountView<RaceChartProps>(element, 'race', ({ svg }) => {
    svg.attr('role', 'img');
    const [layer, axis] = [svg.append('g'), svg.append('g').attr('class', 'ticks')];
    const surface = svg.append('rect').attr('fill', 'transparent');
    const unitChanged = changeDetector();
    let isDrawn = false;

    return ({ lanes, unit, now, onSeek }, { width, height }) => {
      const end = max(lanes, ({ cycles, period }) => cycles * period) ?? 1;
      const x = scaleLinear([0, end], [LEFT, width - RIGHT]).clamp(true);
      const animate = unitChanged(unit) && isDrawn;
      isDrawn = true;
      svg
        .attr('width', width)
        .attr('height', height)
        .attr('aria-label', lanes.map(({ caption }) => caption).join('. '));
      onScrub(surface.attr('width', width).attr('height', height), (at) => onSeek(x.invert(at)));

      const groups = layer
        .selectAll<SVGGElement, Lane>('g')
        .data(lanes)
        .join((enter) => {
          const group = enter.append('g');
          group.append('text').attr('x', LEFT).attr('y', 13);
          for (const name of ['whole', 'done']) {
            group.append('rect').attr('class', name).attr('x', LEFT).attr('y', BAR_TOP).attr('height', BAR);
          }
          group.append('path').attr('class', 'rules');
          group.append('path').attr('class', 'now');
          return group;
        })
        .attr('transform', (_, index) => `translate(0,${index * LANE})`);
      groups.select('text').text(({ caption }) => caption);
      glide(groups.select('.whole'), animate).attr(
        'width',
        ({ cycles, period }) => x(cycles * period) - LEFT,
      );
      groups.select('.done').attr('width', ({ cycle, period }) => x(cycle * period) - LEFT);
      glide(groups.select('.rules'), animate).attr('d', ({ cycles, period }) => {
        const rules = x(period) - LEFT < LEAST_RULED ? [] : range(1, cycles);
        return rules.map((cycle) => `M${x(cycle * period)},${BAR_TOP}v${BAR}`).join('');
      });
      groups.select('.now').attr('d', `M${x(now)},${BAR_TOP - 2}v${BAR + 4}`);

      const ticks = x
        .ticks(width / 110)
        .filter((tick) => (unit !== 'cycles' || Number.isInteger(tick)) && x(tick) < width - 24);
      axis
        .selectAll('text')
        .data(ticks)
        .join('text')
        .attr('x', x)
        .attr('y', lanes.length * LANE + 13)
        .style('text-anchor', (tick) => (tick === 0 ? 'start' : null))
        .text((tick) => (tick === 0 ? `0 ${unit}` : countText(tick)));
    };
  });
}
