import { max, range } from 'd3-array';
import { pointer, select } from 'd3-selection';
import { clamp, mountView, type View } from './view';
import './signals.css';

export interface Sample {
  readonly text: string;
  /** Unshortened. */
  readonly whole: string;
  readonly state: 'valid' | 'idle' | 'hidden';
}

/** One row: a line with a level, or a bus with a value. Only the cycles in view are asked for. */
export type Wave = { readonly signal: string; readonly label: string } & (
  { readonly level: (cycle: number) => boolean } | { readonly sample: (cycle: number) => Sample }
);

export interface WaveformProps {
  readonly waves: readonly Wave[];
  /** The last cycle. */
  readonly cycles: number;
  readonly cycle: number;
  readonly onSeek: (cycle: number) => void;
  readonly marked: string | undefined;
  readonly onMark: (signal: string | undefined) => void;
}

/** Cycles in a row over which a bus holds one value. */
export interface Span extends Sample {
  readonly from: number;
  to: number;
}

const CHARACTER_WIDTH = 7.9;
const AXIS_HEIGHT = 22;
const [LEAST_ROW, MOST_ROW] = [23, 34];
const LEAST_CELL = 30;
const SLANT = 3;
/** How many cycles, spread over the run, are read to size the cells. */
const PROBES = 12;

function spansOf(sample: (cycle: number) => Sample, cycles: readonly number[]): Span[] {
  const spans: Span[] = [];
  for (const cycle of cycles) {
    const [last, now] = [spans.at(-1), sample(cycle)];
    if (last?.whole === now.whole) last.to = cycle + 1;
    else spans.push({ ...now, from: cycle, to: cycle + 1 });
  }
  return spans;
}

function longestText({ waves, cycles }: WaveformProps): number {
  const probes = range(PROBES + 1).map((probe) => Math.round((probe * cycles) / PROBES));
  const lengths = waves.flatMap((wave) =>
    'sample' in wave ? probes.map((cycle) => wave.sample(cycle).text.length) : [],
  );
  return max(lengths) ?? 0;
}

/** Signals against the clock. A run too long to fit is shown a page at a time, which follows the cycle on show. */
export function createWaveform(element: HTMLElement): View<WaveformProps> {
  return mountView<WaveformProps>(element, 'waveform', ({ frame, svg, fit }) => {
    Object.assign(frame, { tabIndex: 0, role: 'img' });
    const cursor = svg.append('rect').attr('class', 'cursor').attr('rx', 4);
    const [axis, rows] = [svg.append('g').attr('class', 'ticks'), svg.append('g')];
    let first = 0;

    return (props) => {
      const { cycles, cycle, marked, onMark, onSeek } = props;
      const waves: Wave[] = [{ signal: 'clk_i', label: 'clock', level: () => true }, ...props.waves];
      const size = fit({ width: 0, height: AXIS_HEIGHT + LEAST_ROW * waves.length });
      const row = clamp(Math.floor((size.height - AXIS_HEIGHT) / waves.length), LEAST_ROW, MOST_ROW);
      const height = AXIS_HEIGHT + row * waves.length;
      const width = size.width - (height > size.height ? 12 : 0);
      const left = (max(waves, ({ label }) => label.length) ?? 0) * CHARACTER_WIDTH + 14;
      const leastCell = Math.max(LEAST_CELL, longestText(props) * CHARACTER_WIDTH + 4 * SLANT);
      const count = clamp(Math.floor((width - left) / leastCell), 1, cycles + 1);
      const cell = (width - left - 1) / count;
      // One cycle stays in view on each side, so that clicks alone can travel the whole run.
      const edge = count > 2 ? 1 : 0;
      first = clamp(clamp(first, cycle + edge + 1 - count, cycle - edge), 0, cycles + 1 - count);
      const shown = range(first, first + count);
      const x = (at: number): number => left + (at - first) * cell;
      const [high, low] = [3, row - 3];
      const middle = row / 2;

      frame.ariaLabel = `Waveform of cycles ${first} to ${first + count - 1}. The trace lists the same values.`;
      svg
        .attr('width', width)
        .attr('height', height)
        .on('click', (event: MouseEvent) => {
          const offset = pointer(event, svg.node())[0] - left;
          if (offset >= 0) onSeek(first + Math.floor(offset / cell));
        });
      cursor.attr('x', x(cycle)).attr('width', cell).attr('height', height);
      axis
        .selectAll('text')
        .data(shown)
        .join('text')
        .attr('x', (at) => x(at + 0.5))
        .attr('y', 15)
        .classed('current', (at) => at === cycle)
        .text((at) => at);

      const linePath = (wave: Wave): string | null => {
        if (!('level' in wave)) return null;
        if (wave.signal === 'clk_i')
          return `M${left},${low}${shown.map((at) => `V${high}H${x(at + 0.5)}V${low}H${x(at + 1)}`).join('')}`;
        const y = (at: number): number => (wave.level(at) ? high : low);
        return `M${left},${y(first)}${shown.map((at) => `V${y(at)}H${x(at + 1)}`).join('')}`;
      };
      const busPath = ({ from, to, state }: Span): string => {
        const [start, end] = [x(from), x(to)];
        if (state === 'idle') return `M${start},${middle}H${end}`;
        return `M${start},${middle}L${start + SLANT},${high}H${end - SLANT}L${end},${middle}L${end - SLANT},${low}H${start + SLANT}Z`;
      };

      const groups = rows
        .selectAll<SVGGElement, Wave>('.wave')
        .data(waves)
        .join((enter) => {
          const group = enter.append('g').attr('class', 'wave');
          group.append('rect').attr('rx', 4);
          group.append('text').attr('class', 'name').attr('x', 4);
          for (const name of ['high', 'line']) group.append('path').attr('class', name);
          return group;
        })
        .attr('transform', (_, index) => `translate(0,${AXIS_HEIGHT + index * row})`)
        .classed('marked', ({ signal }) => signal === marked)
        .on('pointerenter', (_, { signal }) => onMark(signal))
        .on('pointerleave', () => onMark(undefined));
      groups
        .select('rect')
        .attr('x', 0.5)
        .attr('width', width - 1)
        .attr('height', row);
      groups
        .select('.name')
        .attr('y', middle + 4.5)
        .text(({ label }) => label);
      groups.select('.line').attr('d', linePath);
      // Shading tells a line that is high throughout from one that is low.
      groups
        .select('.high')
        .attr('d', (wave) => ('level' in wave ? `${linePath(wave) ?? ''}V${low}H${left}Z` : null));
      groups
        .selectAll<SVGGElement, Span>('.span')
        .data((wave) => ('sample' in wave ? spansOf(wave.sample, shown) : []))
        .join((enter) => {
          const span = enter.append('g');
          for (const name of ['title', 'path', 'text']) span.append(name);
          return span;
        })
        .attr('class', ({ state }) => `span ${state}`)
        .each(function (span) {
          const group = select(this);
          group.select('title').text(span.whole);
          group.select('path').attr('d', busPath(span));
          group
            .select('text')
            .attr('x', x((span.from + span.to) / 2))
            .attr('y', middle + 4.5)
            .text(span.state === 'idle' ? '' : span.text);
        });
    };
  });
}
