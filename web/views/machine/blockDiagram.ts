import { select } from 'd3-selection';
import type { Part } from '../../catalog/diagram';
import type { MachineKind } from '../../catalog/hardware';
import type { UnitName } from '../../compiler/types';
import { shorten } from '../../config/numberText';
import type { Activity, PartUse, Use } from '../../trace/activity';
import { boxAround, routesOf } from '../../trace/wiring';
import { createTip, drawFigure, pressable } from '../datapath/figure';
import { LETTER_WIDTH } from '../datapath/labels';
import { lettersIn, type PartState, type Scene, type WireState } from '../datapath/scene';
import type { OperationProps } from '../operationMarks';
import { fittingText } from '../text';
import {
  calmDetector,
  changeDetector,
  clamp,
  type Layer,
  mountView,
  prefersReducedMotion,
  type View,
} from '../view';
import { layOutMachine, type MachineLayout } from './layout';
import '../datapath/datapath.css';
import './blockDiagram.css';

export interface BlockDiagramProps extends Omit<OperationProps, 'block' | 'operations'> {
  readonly machine: MachineKind;
  readonly units: readonly UnitName[];
  readonly activity: Activity;
  readonly whole: (value: bigint) => string;
  readonly onCopy: (text: string) => void;
}

const MARGIN = 3;
const LINE = 15;
const LONGEST_VALUE = 15;
/** In a larger room than this, the text grows too. */
const USUAL_ROOM = { width: 720, height: 290 };
const LARGEST_SCALE = 1.4;

function valueText(use: Use | undefined, whole: BlockDiagramProps['whole']): string | undefined {
  if (use?.value === undefined) return undefined;
  const digits = use.value < 0n ? `−${whole(-use.value)}` : whole(use.value);
  return use.isInverted ? `~${digits}` : digits;
}

function sceneOf(layout: MachineLayout, { activity, whole }: BlockDiagramProps): Scene {
  const parts = layout.parts.map((part): PartState => {
    const use = activity.parts[part.id];
    const value = valueText(use, whole);
    const shown = shorten(value ?? '', lettersIn(part));
    return { part, live: use?.live ?? false, critical: false, chosen: undefined, value, shown };
  });
  const wires = routesOf(layout).map((route): WireState => {
    const { name = '' } = route.wire;
    const [use, spot] = [activity.wires[name], layout.spots[name]];
    const value = valueText(use, whole);
    const letters = Math.min(Math.floor((spot?.width ?? 0) / LETTER_WIDTH), LONGEST_VALUE);
    const label =
      spot && value !== undefined
        ? {
            text: shorten(value, letters),
            box: boxAround(spot.at, spot.width, LINE),
            anchor: 'middle' as const,
          }
        : undefined;
    const signal = use?.operation === undefined ? undefined : name;
    return { route, live: use?.live ?? false, critical: false, signal, value, valued: true, label };
  });
  return { bounds: { left: 0, top: 0, right: layout.width, bottom: layout.height }, parts, wires };
}

/** The register file states all its details. Any other part has the fullest one that fits, if it has two lines. */
function linesOf({ id, width, height, sideways }: Part, { title, detail }: PartUse): string[] {
  // Text is estimated as bold and rounded up, so it needs little padding.
  const room = (sideways ? height : width) - 2;
  const heading = fittingText(title, room) || (title.at(-1) ?? '');
  if (id === 'file') return height > 4 * LINE ? [heading, ...detail] : [`${heading}: ${detail.join(', ')}`];
  return [heading, fittingText(detail, room)].filter(Boolean);
}

function drawWords(group: Layer, part: Part, use: PartUse, isUnit: boolean): void {
  const lines = linesOf(part, use);
  group
    .selectChildren('.words')
    .data(lines)
    .join('text')
    .attr('class', (_, index) => (index === 0 ? 'words first' : 'words'))
    .attr('transform', part.sideways ? 'rotate(-90)' : null)
    .attr('y', (_, index) => (index - (lines.length - 1) / 2) * LINE - (isUnit ? 2 : 0))
    .text(String);
  const width = part.width - 12;
  group
    .selectChildren('.share')
    .data(use.progress === undefined ? [] : [1, use.progress])
    .join('rect')
    .attr('class', (_, index) => (index === 0 ? 'share whole-share' : 'share'))
    .attr('x', -width / 2)
    .attr('y', part.height / 2 - 6)
    .attr('width', (share) => share * width)
    .attr('height', 3);
}

function describe({ title, detail, ...use }: PartUse, id: string, props: BlockDiagramProps): string {
  const details = id === 'file' ? detail.join(', ') : detail[0];
  return [title[0], details ?? valueText(use, props.whole)].filter(Boolean).join(': ');
}

/** Colours what serves a unit, marks what serves the operation in hand, and lets a unit select its own. */
function paint(figure: Layer, props: BlockDiagramProps): void {
  const { activity, units, selected, hovered } = props;
  const isUnit = ({ part }: PartState): boolean => units.some((unit) => unit === part.id);
  const useOf = (state: PartState | WireState): Use | undefined =>
    'part' in state ? activity.parts[state.part.id] : activity.wires[state.route.wire.name ?? ''];
  figure
    .selectAll<SVGGElement, PartState | WireState>('.part, .wire, .value')
    .attr('data-serves', (state) => useOf(state)?.unit?.replace(/\d/, '') ?? null)
    .classed('marked', (state) => {
      const { live, operation } = useOf(state) ?? {};
      return live === true && operation !== undefined && operation === (hovered ?? selected);
    });
  const parts = figure.select<SVGGElement>('.parts').selectChildren<SVGGElement, PartState>();
  parts.each(function (state) {
    const use = activity.parts[state.part.id];
    if (use && state.part.kind !== 'register') drawWords(select(this), state.part, use, isUnit(state));
  });
  pressable(parts.filter(isUnit), (state) => {
    const operation = useOf(state)?.operation;
    props.onSelect(operation === selected ? undefined : operation);
  })
    .attr('role', 'button')
    .attr('tabindex', 0)
    .attr('aria-hidden', null)
    .attr('aria-pressed', (state) => selected !== undefined && useOf(state)?.operation === selected)
    .attr('aria-label', ({ part: { id } }) => {
      const use = activity.parts[id];
      return use ? describe(use, id, props) : id;
    });
}

/** A machine's parts and buses in one cycle. */
export function createBlockDiagram(element: HTMLElement): View<BlockDiagramProps> {
  return mountView<BlockDiagramProps>(element, 'block-diagram datapath', ({ frame, svg, fit }) => {
    Object.assign(frame, { tabIndex: 0, role: 'group', ariaLabel: 'Block diagram' });
    const figure = svg.append('g').attr('transform', `translate(${MARGIN},${MARGIN})`);
    const words = select(frame).append('ul').attr('class', 'visually-hidden');
    const tip = createTip(frame);
    const [layoutChanged, activityChanged, isCalm] = [changeDetector(), changeDetector(), calmDetector()];
    let layout: MachineLayout;
    let lastCycle = Infinity;

    return (props, size) => {
      const { machine, units, activity, cycle, whole } = props;
      if (layoutChanged(machine, units.join(), size)) {
        const spare = Math.min(size.width / USUAL_ROOM.width, size.height / USUAL_ROOM.height);
        const scale = clamp(spare, 1, LARGEST_SCALE);
        const inside = (length: number): number => length / scale - 2 * MARGIN;
        layout = layOutMachine(machine, units, { width: inside(size.width), height: inside(size.height) });
        figure.selectChildren().remove();
      }
      const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
      fit({ width, height, largest: LARGEST_SCALE });
      svg.attr('width', width).attr('height', height);
      const changed = activityChanged(activity);
      const stepped = cycle === lastCycle + 1 && isCalm() && !prefersReducedMotion();
      lastCycle = cycle;
      if (changed) tip(frame, undefined);
      const onMark = (name = ''): void =>
        props.onHover((activity.parts[name] ?? activity.wires[name])?.operation);
      drawFigure(
        figure,
        sceneOf(layout, props),
        { onCopy: props.onCopy, onMark, marked: undefined, opened: [], onToggle: () => undefined },
        tip,
        stepped ? 'start' : changed ? 'stop' : 'keep',
      );
      paint(figure, props);
      const carried = Object.entries(activity.wires).flatMap(([name, use]) =>
        use?.value === undefined ? [] : `${name}: ${valueText(use, whole)}`,
      );
      words
        .selectAll('li')
        .data([...Object.entries(activity.parts).map(([id, use]) => describe(use, id, props)), ...carried])
        .join('li')
        .text(String);
    };
  });
}
