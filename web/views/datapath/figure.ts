import { select, type Selection } from 'd3-selection';
import { clamp, type Layer } from '../view';
import type { DatapathProps } from './datapath';
import { drawParts } from './drawParts';
import { drawValues, drawWires, sendValues } from './drawWires';
import type { PartState, Scene } from './scene';
import { nameOf } from './words';

/** Shows a whole value by an element, or with no text hides it. */
type Tip = (element: Element, text: string | undefined) => void;

export function createTip(frame: HTMLElement): Tip {
  // As a popover it lies above the page, where the frame cannot clip it.
  const box = select(frame).append('div').attr('class', 'whole').attr('popover', 'manual');
  return (target, text) => {
    box
      .text(text ?? '')
      .node()
      ?.togglePopover(text !== undefined);
    if (text === undefined) return;
    const { left, bottom } = target.getBoundingClientRect();
    const { offsetWidth = 0, offsetHeight = 0 } = box.node() ?? {};
    box.style('left', `${clamp(left, 4, innerWidth - offsetWidth - 4)}px`);
    box.style('top', `${Math.min(bottom + 6, innerHeight - offsetHeight)}px`);
  };
}

type Marks<Datum> = Selection<SVGGElement, Datum, SVGGElement, unknown>;

export function pressable<Datum>(marks: Marks<Datum>, press: (datum: Datum) => void): Marks<Datum> {
  return marks
    .on('click', (_, datum) => press(datum))
    .on('keydown', (event: KeyboardEvent, datum) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      // Space would also start playback.
      event.preventDefault();
      event.stopPropagation();
      press(datum);
    });
}

function signalOf({ part }: PartState): string | undefined {
  return typeof part.signal === 'string' ? part.signal : undefined;
}

/** Draws one scene into `group`, and wires up pointing, copying and opening. */
export function drawFigure(
  group: Layer,
  scene: Scene,
  props: Pick<DatapathProps, 'marked' | 'onMark' | 'onCopy' | 'opened' | 'onToggle'>,
  tip: Tip,
  motion: 'start' | 'stop' | 'keep',
): void {
  const layer = (name: string): Layer => {
    const found = group.selectChild<SVGGElement>(`.${name}`);
    return found.empty() ? group.append('g').attr('class', name) : found;
  };
  const wires = drawWires(layer('wires').attr('aria-hidden', true), scene.wires);
  const parts = drawParts(layer('parts'), scene.parts);
  const values = drawValues(layer('values'), scene.wires);
  const tokens = layer('tokens').attr('aria-hidden', true);
  if (motion !== 'keep') tokens.selectChildren().interrupt().remove();
  if (motion === 'start') sendValues(wires, tokens);

  const link = <Datum extends { value: string | undefined }>(
    marks: Marks<Datum>,
    signal: (datum: Datum) => string | undefined,
  ): void => {
    marks
      .classed('marked', (datum) => props.marked !== undefined && signal(datum) === props.marked)
      .on('pointerenter focus', function (_, datum) {
        props.onMark(signal(datum));
        tip(this, datum.value);
      })
      .on('pointerleave blur', function () {
        props.onMark(undefined);
        tip(this, undefined);
      });
  };
  link(wires, ({ signal }) => signal);
  link(parts, signalOf);
  link(values, ({ signal }) => signal);

  // Only a shortened value is a tab stop: the others can be read where they stand, and in the text equivalent.
  const copyable = <Datum extends { value: string | undefined }>(
    marks: Marks<Datum>,
    shown: (datum: Datum) => string,
    name: (datum: Datum) => string,
  ): void => {
    const shortened = (datum: Datum): boolean => !shown(datum).endsWith(datum.value ?? '');
    pressable(marks, ({ value }) => value !== undefined && props.onCopy(value))
      .attr('role', (datum) => (shortened(datum) ? 'button' : null))
      .attr('tabindex', (datum) => (shortened(datum) ? 0 : null))
      .attr('aria-hidden', (datum) => (shortened(datum) ? null : true))
      .attr('aria-label', (datum) => (shortened(datum) ? `Copy the value of ${name(datum)}` : null));
  };
  copyable(
    parts.filter(({ part }) => !part.inside),
    ({ shown }) => shown,
    ({ part }) => nameOf(part),
  );
  copyable(
    values,
    ({ label }) => label?.text ?? '',
    ({ route }) => nameOf(route.source),
  );

  pressable(
    parts.filter(({ part }) => part.inside !== undefined),
    ({ part }) => props.onToggle(part.id),
  )
    .attr('role', 'button')
    .attr('tabindex', 0)
    .attr('aria-expanded', ({ part }) => props.opened.includes(part.id))
    .attr('aria-label', ({ part }) => `${part.label}: look inside the ${nameOf(part)}`);
}
