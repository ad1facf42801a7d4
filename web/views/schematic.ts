import { select } from 'd3-selection';
import { line } from 'd3-shape';
import type { Part } from '../netlist/schematic';
import type { Marking } from '../trace/reading';
import {
  type Box,
  captionOf,
  LINE_HEIGHT,
  PADDING,
  type Route,
  type SchematicLayout,
} from '../trace/schematicLayout';
import { changeDetector, mountView, type View } from './view';
import './schematic.css';

/** A part in one cycle. */
export interface Live {
  readonly text: string;
  /** Unshortened. */
  readonly whole: string;
  /** A multiplexer's select. */
  readonly select?: bigint;
  /** A register that the coming edge changes. */
  readonly changes?: boolean;
}

export interface SchematicProps extends Marking {
  readonly layout: SchematicLayout;
  readonly liveOf: (part: Part) => Live;
  readonly onOpen: (part: Part) => void;
}

const BASELINE = 4.5;
const LARGEST = 1.25;

/** A netlist's cells with their values. A multiplexer's inputs that it does not pass are faint. */
export function createSchematic(element: HTMLElement): View<SchematicProps> {
  return mountView<SchematicProps>(element, 'schematic', ({ frame, svg, fit }) => {
    Object.assign(frame, {
      tabIndex: 0,
      role: 'group',
      ariaLabel: 'Schematic. Choosing a part shows its line of Verilog.',
    });
    const [wires, parts] = [svg.append('g').attr('aria-hidden', true), svg.append('g')];
    const isNew = changeDetector();

    function drawBoxes({ boxes, routes }: SchematicLayout): void {
      wires
        .selectAll('path')
        .data(routes)
        .join('path')
        .attr('d', ({ points }) => line()(points as [number, number][]));
      parts.selectAll('g').remove();
      const groups = parts
        .selectAll('g')
        .data(boxes)
        .join('g')
        .attr('class', ({ part }) => `part ${part.kind}`)
        .attr('role', 'button')
        .attr('tabindex', 0)
        .attr('transform', ({ x, y }) => `translate(${x},${y})`);
      groups.append('title');
      groups
        .append('rect')
        .attr('width', ({ width }) => width)
        .attr('height', ({ height }) => height)
        .attr(
          'rx',
          ({ part }) => ({ logic: 8, multiplexer: 8, input: 4, output: 4, register: 0, next: 0 })[part.kind],
        );
      groups
        .selectAll('.pin')
        .data(({ part, pinXs }) => part.pins.map(({ label }, pin) => ({ label, x: pinXs[pin] ?? 0 })))
        .join('text')
        .attr('class', 'pin')
        .attr('x', ({ x }) => x)
        .attr('y', (PADDING + LINE_HEIGHT) / 2 + BASELINE)
        .text(({ label }) => label);
      const captions = groups
        .append('text')
        .attr('x', ({ width }) => width / 2)
        .attr('y', ({ height }) => height - (PADDING + LINE_HEIGHT) / 2 + BASELINE);
      captions.append('tspan').text(({ part }) => `${captionOf(part)} `);
      captions.append('tspan').attr('class', 'value');
    }

    return ({ layout, liveOf, onOpen, marked, onMark }) => {
      if (isNew(layout)) drawBoxes(layout);
      const { width, height, boxes } = layout;
      fit({ width, height, largest: LARGEST });
      svg.attr('width', width).attr('height', height);

      const states = new Map(boxes.map(({ part }) => [part.id, { part, ...liveOf(part) }]));
      const isPassedOver = ({ to, pin }: Pick<Route, 'to' | 'pin'>): boolean => {
        const passedBy = states.get(to)?.part.pins[pin]?.passedBy;
        return passedBy !== undefined && passedBy !== states.get(to)?.select;
      };
      const isMarked = (id: string): boolean =>
        marked !== undefined && (marked === id || states.get(id)?.part.signal === marked);
      wires
        .selectAll<SVGPathElement, Route>('path')
        .classed('bus', ({ isBus }) => isBus)
        .classed('idle', isPassedOver)
        .classed('marked', ({ from }) => isMarked(from));
      parts
        .selectAll<SVGGElement, Box>('g')
        .classed('marked', ({ part }) => isMarked(part.id))
        .classed('changes', ({ part }) => states.get(part.id)?.changes === true)
        .on('pointerenter focus', (_, { part }) => onMark(part.signal ?? part.id))
        .on('pointerleave blur', () => onMark(undefined))
        .on('click', (_, { part }) => onOpen(part))
        .on('keydown', (event: KeyboardEvent, { part }) => {
          if (event.key !== 'Enter') return;
          // The focus moves to the editor, which would take this key as a new line.
          event.preventDefault();
          onOpen(part);
        })
        .each(function ({ part }) {
          const { text = '', whole = '' } = states.get(part.id) ?? {};
          const group = select(this);
          group.select('.value').text(text);
          group
            .select('title')
            .text(`${captionOf(part)} = ${whole}${part.place ? `, at line ${part.place.line}` : ''}`);
          group.selectAll('.pin').classed('idle', (_, pin) => isPassedOver({ to: part.id, pin }));
        });
    };
  });
}
