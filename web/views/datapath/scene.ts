// What a figure shows in one cycle, worked out without the DOM.
import { type Diagram, type Part, read, type Wire } from '../../catalog/diagram';
import type { Moment } from '../../catalog/explanation';
import { shorten } from '../../config/numberText';
import { boundsOf, type Box, boxOf, criticalRoutes, type Route, routesOf } from '../../trace/wiring';
import { textWidth } from '../text';
import { type Label, LETTER_WIDTH, placeLabel } from './labels';
import { chosenInput, liveRoutes } from './liveness';

export interface Showing {
  readonly moment: Moment;
  readonly concealed: boolean;
  readonly criticalPath: boolean;
  readonly whole: (value: bigint) => string;
}

export interface PartState {
  readonly part: Part;
  readonly live: boolean;
  readonly critical: boolean;
  readonly chosen: number | undefined;
  /** A register's content, in full and as drawn. */
  readonly value: string | undefined;
  readonly shown: string;
}

export interface WireState {
  readonly route: Route;
  readonly live: boolean;
  readonly critical: boolean;
  readonly signal: string | undefined;
  readonly value: string | undefined;
  /** Whether its value is to be written beside it. */
  readonly valued: boolean;
  readonly label: Label | undefined;
}

export interface Scene {
  readonly bounds: Box;
  readonly parts: readonly PartState[];
  readonly wires: readonly WireState[];
}

const MARGIN = 6;
const LONGEST_CONTENT = 13;
const LONGEST_LABELS = [9, 8, 7];
/** A value of up to 8 bits in binary, with a carry and a sign. It is shortened only if it has no place whole. */
const LONGEST_WHOLE = 12;

export function isStacked({ width }: Part): boolean {
  return width < 110;
}

/** How much of its content a register can show. */
export function lettersIn(part: Part): number {
  const room = part.width - (isStacked(part) ? 5 : 23 + textWidth(part.label));
  return Math.min(Math.floor(room / LETTER_WIDTH), LONGEST_CONTENT);
}

function valueOf(
  { signal, text }: Pick<Wire, 'signal' | 'text'>,
  { moment, whole }: Showing,
): string | undefined {
  if (text) return text(moment);
  if (signal === undefined) return undefined;
  const value = read(signal, moment);
  return value < 0n ? `−${whole(-value)}` : whole(value);
}

function contentOf(part: Part, showing: Showing): Pick<PartState, 'value' | 'shown'> {
  if (part.kind !== 'register') return { value: undefined, shown: '' };
  const { moment, concealed } = showing;
  const letters = lettersIn(part);
  // In cycle 0 a register shows what the starting edge is about to load.
  const loading = moment.cycle === 0;
  const held = loading ? { ...moment, cycle: 1, now: moment.next } : moment;
  const known = (part.matters?.(held) ?? true) && !(loading && concealed);
  const value = known ? valueOf(part, { ...showing, moment: held }) : undefined;
  if (value === undefined) return { value, shown: '–' };
  return { value, shown: loading ? `←${shorten(value, letters - 1)}` : shorten(value, letters) };
}

/** An open block's `inside` is live only if the block is. */
export function sceneOf(diagram: Diagram, showing: Showing, active = true): Scene {
  const { moment, concealed, criticalPath, whole } = showing;
  const live = concealed || !active ? new Set<Route>() : liveRoutes(diagram, moment);
  const critical = criticalPath ? criticalRoutes(diagram) : [];
  const routes = routesOf(diagram).filter((route) => !route.wire.transient || live.has(route));
  const { left, right, top, bottom } = boundsOf(diagram);
  const bounds = { left: left - MARGIN, right: right + MARGIN, top: top - MARGIN, bottom: bottom + MARGIN };
  const solids = diagram.parts.map(boxOf);
  const written = new Set<unknown>();

  const wires = routes.map((route): WireState => {
    const { wire, source } = route;
    const carried = wire.signal === undefined && !wire.text ? source : wire;
    const value = live.has(route) ? valueOf(carried, showing) : undefined;
    const quiet =
      source.kind === 'register' || source.kind === 'terminal' || written.has(carried.signal ?? carried);
    const valued = value !== undefined && (wire.valued ?? !quiet);
    let label: Label | undefined;
    if (valued) {
      const usual = Math.max(value.length, whole(moment.p).length);
      const place = (lengths: readonly number[]): Label | undefined => {
        const wordings = [wire.name ? `${wire.name} = ` : '', ''].flatMap((prefix) =>
          lengths.map((longest) => ({
            text: prefix + (carried.text ? value : shorten(value, longest)),
            letters: prefix.length + (carried.text ? value.length : Math.min(usual, longest)),
          })),
        );
        // A dead wire may pass behind a label that has no other place.
        return (
          (wire.transient ? undefined : placeLabel(route, wordings, { bounds, solids, routes })) ??
          placeLabel(route, wordings, { bounds, solids, routes: [...live] })
        );
      };
      label = (usual <= LONGEST_WHOLE ? place([usual]) : undefined) ?? place(LONGEST_LABELS);
      if (label) solids.push(label.box);
      written.add(carried.signal ?? carried);
    }
    const signal = typeof carried.signal === 'string' ? carried.signal : undefined;
    return { route, live: live.has(route), critical: critical.includes(route), signal, value, valued, label };
  });

  const parts = diagram.parts.map((part): PartState => {
    const isLive = [...live].some(({ source, target }) => source === part || target === part);
    return {
      part,
      live: isLive,
      critical: criticalPath && diagram.criticalPath.includes(part.id),
      chosen: isLive ? chosenInput(part, moment) : undefined,
      ...contentOf(part, showing),
    };
  });
  return { bounds, parts, wires };
}
