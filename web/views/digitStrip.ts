import { range } from 'd3-array';
import { clamp, mountView, type View } from './view';
import './signals.css';

export interface StripDigit {
  readonly state: 'used' | 'current' | 'waiting';
  /** The cycle that takes it up. */
  readonly cycle?: number;
  /** As the hardware read or recoded it. */
  readonly value?: bigint;
}

export interface DigitStripProps {
  /** The operand's name. */
  readonly name: string;
  readonly value: bigint;
  readonly bitsEach: number;
  /** Each window also takes in the top bit of the one below. */
  readonly booth: boolean;
  /** The lowest first. */
  readonly digits: readonly StripDigit[];
  readonly onSeek: (cycle: number) => void;
}

const BIT_WIDTH = 9;
const BOOTH_BIT_WIDTH = 17;
const PADDING = 11;
/** Room for an ellipsis at each end. */
const MARGIN = 14;
const [BOX_TOP, BOX_HEIGHT] = [19, 23];
const HEIGHT = 68;

/** The digit to keep in view: the one in hand, or else the last used, or else the first to come. */
function focusOf(digits: readonly StripDigit[]): number {
  const cycles = (state: StripDigit['state']): number[] =>
    digits.flatMap((digit) => (digit.state === state ? (digit.cycle ?? []) : []));
  const cycle =
    cycles('current')[0] ??
    (cycles('used').length > 0 ? Math.max(...cycles('used')) : Math.min(...cycles('waiting')));
  return Math.max(
    digits.findIndex((digit) => digit.cycle === cycle),
    0,
  );
}

/** The digits that fit, highest first, as a number is written. */
export function digitsInView(digits: readonly StripDigit[], room: number): number[] {
  const count = clamp(room, 1, digits.length);
  const lowest = clamp(focusOf(digits) - Math.floor(count / 2), 0, digits.length - count);
  return range(lowest + count - 1, lowest - 1, -1);
}

function valueText({ value }: StripDigit, booth: boolean): string {
  if (value === undefined) return '';
  if (value < 0n) return `−${-value}`;
  return booth && value > 0n ? `+${value}` : String(value);
}

/** A multiplier's bits, grouped into the digits that the hardware takes one at a time. */
export function createDigitStrip(element: HTMLElement): View<DigitStripProps> {
  return mountView<DigitStripProps>(element, 'digit-strip', ({ svg }) => {
    svg.attr('role', 'img');
    const caption = svg.append('text').attr('class', 'caption').attr('y', 12);
    const layer = svg.append('g');

    return ({ name, value, bitsEach, booth, digits, onSeek }, { width }) => {
      const pitch = booth ? bitsEach * BOOTH_BIT_WIDTH : bitsEach * BIT_WIDTH + PADDING;
      const extra = booth ? BOOTH_BIT_WIDTH : 0;
      const shown = digitsInView(digits, Math.floor((width - 2 * MARGIN - extra) / pitch));
      const left = width - MARGIN - extra - shown.length * pitch;
      const bitAt = (index: number): string => (index < 0 ? '0' : String((value >> BigInt(index)) & 1n));
      const current = digits.findIndex(({ state }) => state === 'current');

      const each = bitsEach === 1 ? 'a bit' : `${bitsEach} bits`;
      const heading = booth
        ? `${name}, in Booth windows of ${bitsEach + 1} bits`
        : `${name}, ${each} a cycle`;
      caption.attr('x', width - MARGIN).text(heading);
      svg
        .attr('width', width)
        .attr('height', HEIGHT)
        .attr(
          'aria-label',
          current < 0 ? heading : `${heading}. Digit ${current} of ${digits.length} is in hand.`,
        );

      const groups = layer
        .selectAll<SVGGElement, number>('g')
        .data(shown, (index) => index)
        .join((enter) => {
          const group = enter.append('g');
          group.append('title');
          group.append('rect').attr('y', BOX_TOP).attr('height', BOX_HEIGHT).attr('rx', 4);
          group.append('path');
          group
            .append('text')
            .attr('class', 'digit-value')
            .attr('y', HEIGHT - 3);
          return group;
        })
        .attr('class', (index) => `digit ${digits[index]?.state ?? ''}`)
        .attr('transform', (_, place) => `translate(${left + place * pitch},0)`)
        .on('click', (_, index) => {
          const cycle = digits[index]?.cycle;
          if (cycle !== undefined) onSeek(cycle);
        });
      // The window in hand covers a bit of its neighbour, so it is drawn last.
      groups.filter((index) => index === current).raise();
      groups.select('title').text((index) => `Digit ${index}`);
      groups.select('rect').attr('width', (index) => pitch + (index === current ? extra : 0) - 2);
      // Neighbouring windows overlap, so their brackets take turns at two heights.
      groups.select('path').attr('d', (index) => {
        const drop = index % 2 === 0 ? 3 : 7;
        return booth ? `M2,${BOX_TOP + BOX_HEIGHT + 2}v${drop}h${pitch + extra - 6}v${-drop}` : null;
      });
      groups
        .select('.digit-value')
        .attr('x', (pitch + extra) / 2 - 1)
        .attr('y', booth ? HEIGHT - 3 : HEIGHT - 10)
        .text((index) => (bitsEach > 1 && digits[index] ? valueText(digits[index], booth) : ''));

      const step = booth ? BOOTH_BIT_WIDTH : BIT_WIDTH;
      const inset = booth ? 0 : PADDING / 2;
      groups
        .selectAll('.bit')
        .data((index) => {
          const borrows = booth && (index === current || index === shown.at(-1));
          return range(bitsEach + Number(borrows)).map((place) => bitAt((index + 1) * bitsEach - 1 - place));
        })
        .join('text')
        .attr('class', 'bit')
        .attr('x', (_, place) => inset + (place + 0.5) * step - 1)
        .attr('y', BOX_TOP + 16.5)
        .text((bit) => bit);

      const ellipses = [
        ...(shown[0] === digits.length - 1 ? [] : [left - MARGIN / 2 - 1]),
        ...(shown.at(-1) === 0 ? [] : [width - MARGIN / 2]),
      ];
      svg
        .selectAll('.more')
        .data(ellipses)
        .join('text')
        .attr('class', 'more')
        .attr('x', (x) => x)
        .attr('y', BOX_TOP + 16.5)
        .text('…');
    };
  });
}
