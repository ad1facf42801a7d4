import { cumsum, max, sum } from 'd3-array';
import { scaleBand, scaleLinear } from 'd3-scale';
import { fittingText, textWidth } from '../text';
import { mountView, type View } from '../view';
import './charts.css';

export interface Stack {
  readonly id: string;
  readonly name: string;
  readonly parts: readonly { readonly name: string; readonly value: number }[];
}

export interface StackProps {
  readonly title: string;
  readonly stacks: readonly Stack[];
  readonly selected: string | undefined;
  readonly text: (value: number) => string;
  readonly onSelect: (id: string) => void;
}

const LINE = 20;
const THICKEST_ROW = 40;

const classOf = (part: string): string => `part part-${part.replaceAll(' ', '-')}`;

/** A bar for each core, split by unit, on one scale. */
export function createStacks(element: HTMLElement): View<StackProps> {
  return mountView<StackProps>(
    element,
    'breakdown',
    ({ svg }) =>
      ({ title, stacks, selected, text, onSelect }, { width, height }) => {
        svg
          .attr('width', width)
          .attr('height', height)
          .attr('role', 'img')
          .attr('aria-label', `${title}. The table gives the figures.`);
        svg.selectChildren().remove();
        svg.append('text').attr('class', 'chart-title').attr('y', 14).text(title);

        let [keyX, keyY] = [0, LINE + 4];
        for (const name of new Set(stacks.flatMap(({ parts }) => parts.map((part) => part.name)))) {
          if (keyX + textWidth(name) + 16 > width) [keyX, keyY] = [0, keyY + LINE];
          const key = svg
            .append('g')
            .attr('class', classOf(name))
            .attr('transform', `translate(${keyX},${keyY})`);
          key.append('rect').attr('width', 12).attr('height', 12);
          svg
            .append('text')
            .attr('x', keyX + 16)
            .attr('y', keyY + 11)
            .text(name);
          keyX += textWidth(name) + 24;
        }

        const totalOf = ({ parts }: Stack): number => sum(parts, ({ value }) => value);
        const left = (max(stacks, ({ name }) => textWidth(name)) ?? 0) + 12;
        const top = keyY + LINE;
        const right = (max(stacks, (stack) => textWidth(text(totalOf(stack)))) ?? 0) + 8;
        const x = scaleLinear([0, max(stacks, totalOf) ?? 1], [0, width - left - right]);
        const y = scaleBand(stacks.keys(), [
          top,
          Math.min(height, top + THICKEST_ROW * stacks.length),
        ]).padding(0.2);
        const middle = y.bandwidth() / 2;
        for (const [index, stack] of stacks.entries()) {
          const total = totalOf(stack);
          const ends = cumsum(stack.parts, ({ value }) => value);
          const row = svg
            .append('g')
            .attr('class', 'stack')
            .classed('selected', stack.id === selected)
            .attr('transform', `translate(${left},${y(index)})`);
          row.on('click', () => onSelect(stack.id));
          row.append('text').attr('x', -left).attr('y', middle).text(stack.name);
          row
            .append('text')
            .attr('x', x(total) + 6)
            .attr('y', middle)
            .text(text(total));
          for (const [place, { name, value }] of stack.parts.entries()) {
            const share = `${Math.round((100 * value) / total)} %`;
            const part = row
              .append('g')
              .attr('class', classOf(name))
              .attr('transform', `translate(${x((ends[place] ?? 0) - value)},0)`);
            part.append('title').text(`${name}: ${text(value)}, ${share}`);
            part.append('rect').attr('width', x(value)).attr('height', y.bandwidth());
            part
              .append('text')
              .attr('x', x(value) / 2)
              .attr('y', middle)
              .text(fittingText([`${name} ${share}`, share], x(value) - 4));
          }
        }
      },
  );
}
