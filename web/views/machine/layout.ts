// Where a machine's parts and wires go. The units stand side by side, or in a narrow room one below another.
import type { Diagram, Part, PartKind, Point, Wire } from '../../catalog/diagram';
import type { MachineKind } from '../../catalog/hardware';
import type { UnitName } from '../../compiler/types';
import { boxOf } from '../../trace/wiring';
import { clamp, type Size } from '../view';

/** The place of a wire's value. */
export interface Spot {
  readonly at: Point;
  readonly width: number;
}

/** A wire's `name` is its key in an activity, and in `spots`. */
export interface MachineLayout extends Diagram, Size {
  readonly spots: Readonly<Record<string, Spot>>;
}

type Span = readonly [from: number, to: number];

const [BOX, UNIT, BAR] = [36, 42, 20];
/** The shortest wire that shows its arrowhead, and the shortest with room for two rows of values. */
const [LEAST_GAP, PORT_GAP] = [13, 50];
const [LEAST_WIDE, LEAST_COLUMN] = [520, 72];
const [NARROWEST, WIDEST_NARROW, WIDEST] = [290, 440, 900];

/** Collects the parts and wires of one layout. */
class Sketch {
  readonly parts: Part[] = [];
  readonly wires: Wire[] = [];
  readonly spots: Record<string, Spot> = {};

  /** Sizes are even, so that every wire is on whole pixels. */
  add(id: string, xs: Span, ys: Span, kind: PartKind = 'block', sideways = false): Part {
    const even = (value: number): number => 2 * Math.round(value / 2);
    const [left, top] = [Math.round(xs[0]), Math.round(ys[0])];
    const [width, height] = [even(xs[1] - xs[0]), even(ys[1] - ys[0])];
    const label = kind === 'register' ? id.toUpperCase() : '';
    const at = [left + width / 2, top + height / 2] as const;
    const part = { id, kind, label, noun: kind, signal: id, at, width, height, sideways };
    this.parts.push(part);
    return part;
  }

  /** A straight wire between two parts that face each other: at `place`, or amid what they have in common. */
  join(name: string, from: Part, to: Part, place?: number): void {
    const [a, b] = [boxOf(from), boxOf(to)];
    const isUpright = a.bottom <= b.top || b.bottom <= a.top;
    const common = isUpright
      ? Math.max(a.left, b.left) + Math.min(a.right, b.right)
      : Math.max(a.top, b.top) + Math.min(a.bottom, b.bottom);
    const [forwards, backwards] = [a.top < b.top ? 'bt' : 'tb', a.left < b.left ? 'rl' : 'lr'];
    const sides = isUpright ? forwards : backwards;
    const at = place ?? common / 2;
    this.bend(name, port(from, sides.charAt(0), at), port(to, sides.charAt(1), at));
  }

  bend(name: string, from: string, to: string, via?: readonly number[]): void {
    this.wires.push({ name, from, to, via });
  }

  finish(width: number): MachineLayout {
    const height = Math.max(...this.parts.map((part) => boxOf(part).bottom));
    return { parts: this.parts, wires: this.wires, spots: this.spots, criticalPath: [], width, height };
  }
}

/** The end of a wire on one side of a part, at this x or y. */
function port({ id, at }: Part, side: string, place: number): string {
  const offset = Math.round(place) - at['tb'.includes(side) ? 0 : 1];
  return `${id}.${side}${offset < 0 ? '' : '+'}${offset}`;
}

/** The place of one of `count` equal boxes. */
function slot([from, to]: Span, count: number, index: number, gap: number): Span {
  const pitch = (to - from + gap) / count;
  return [from + index * pitch, from + (index + 1) * pitch - gap];
}

function below(top: number, height: number): Span {
  return [top, top + height];
}

/** A row of parts, each wired to the next. Returns them by id. */
function chain<Id extends string>(
  sketch: Sketch,
  ids: readonly Id[],
  xs: Span,
  top: number,
): Record<Id, Part> {
  const wires: Readonly<Record<string, string>> = {
    exits: 'bit',
    sequencer: 'target',
    rom: 'address',
    rename: 'word',
  };
  const parts = ids.map((id, index) => sketch.add(id, slot(xs, ids.length, index, 16), below(top, BOX)));
  for (const [index, part] of parts.entries()) {
    const before = parts[index - 1];
    if (before) sketch.join(wires[part.id] ?? '', before, part);
  }
  return Object.fromEntries(parts.map((part) => [part.id, part])) as Record<Id, Part>;
}

function joinPorts(sketch: Sketch, file: Part, unit: Part, [left, right, result]: readonly number[]): void {
  sketch.join(`${unit.id} left`, file, unit, left);
  sketch.join(`${unit.id} right`, file, unit, right);
  sketch.join(`${unit.id} result`, unit, file, result);
}

/** Room for the values on the outermost wires. */
const EDGE = 11;
const PORTS = ['left', 'right', 'result'];

function wideIdeal(sketch: Sketch, units: readonly UnitName[], { width, height }: Size): void {
  // A multiple of 8, so that its quarters are even.
  const spare = 8 * Math.floor(clamp(height - (BOX + LEAST_GAP + BAR + 6 + PORT_GAP + UNIT), 0, 72) / 8);
  const { exits, rom } = chain(sketch, ['scalar', 'exits', 'sequencer', 'rom'], [0, width], 0);
  const file = sketch.add('file', [0, width], below(BOX + LEAST_GAP + spare / 4, BAR + 6 + spare / 4));
  sketch.join('zeros', file, exits);
  sketch.join('word', rom, file);
  const [top, gap] = [boxOf(file).bottom, PORT_GAP + spare / 2];
  const xs: Span = [EDGE, width - EDGE];
  const pitch = (width - 2 * EDGE) / units.length / PORTS.length;
  for (const [index, name] of units.entries()) {
    const unit = sketch.add(name, slot(xs, units.length, index, 6), below(top + gap, UNIT));
    const places = PORTS.map((_, place) => EDGE + (PORTS.length * index + place + 0.5) * pitch);
    joinPorts(sketch, file, unit, places);
    for (const [place, x] of places.entries()) {
      // Neighbours take turns in two rows, so each value has the room between the wires beside it.
      const y = top + gap / 2 + ((PORTS.length * index + place) % 2 === 0 ? -9 : 9);
      const reach = Math.min(pitch - 3, x, width - x);
      sketch.spots[`${name} ${PORTS[place]}`] = { at: [x, y], width: 2 * reach };
    }
  }
}

function narrowIdeal(sketch: Sketch, units: readonly UnitName[], { width }: Size): void {
  const row = BOX + LEAST_GAP;
  const scalar = sketch.add('scalar', slot([0, width], 3, 0, 16), below(0, BOX));
  const { exits, rom } = chain(sketch, ['exits', 'sequencer', 'rom'], [0, width], row);
  const [top, pitch] = [2 * row + 12, 54];
  const file = sketch.add('file', [0, 104], below(top, units.length * pitch - 4));
  sketch.join('bit', scalar, exits);
  sketch.join('zeros', file, exits, 30);
  sketch.bend('word', 'rom.b', port(file, 't', 76), [boxOf(rom).bottom + 10]);
  const left = Math.max(width * 0.62, 186);
  for (const [index, name] of units.entries()) {
    const unit = sketch.add(name, [left, width], below(top + index * pitch, pitch - 4));
    const places = PORTS.map((_, place) => unit.at[1] + 16 * (place - 1));
    joinPorts(sketch, file, unit, places);
    for (const [place, y] of places.entries())
      sketch.spots[`${name} ${PORTS[place]}`] = { at: [(104 + left) / 2, y], width: left - 104 - 18 };
  }
}

function joinUnit(sketch: Sketch, bus: Part, unit: Part, mux: Part): void {
  sketch.join(`${unit.id} operands`, bus, unit);
  sketch.join(`${unit.id} result`, unit, mux);
}

function wideLean(sketch: Sketch, units: readonly UnitName[], { width, height }: Size): void {
  const gap = Math.floor(clamp((height - 2 * BOX - 2 * BAR - UNIT) / 4, LEAST_GAP, 28));
  const across = (from: number, to: number): Span => [from * width, to * width];
  const ids = ['scalar', 'exits', 'sequencer', 'rom', 'rename'] as const;
  const { exits, rename } = chain(sketch, ids, across(0, 0.94), 0);
  const ys = below(BOX + gap, BOX);
  const flags = sketch.add('flags', across(0.07, 0.23), ys);
  const a = sketch.add('a', across(0.245, 0.385), ys, 'register');
  const b = sketch.add('b', across(0.41, 0.55), ys, 'register');
  const ram = sketch.add('ram', across(0.675, 0.875), ys);
  const xs: Span = [0, width - 18];
  const bus = sketch.add('bus', xs, below(ys[1] + gap, BAR));
  const top = boxOf(bus).bottom + gap;
  const mux = sketch.add('mux', xs, below(top + UNIT + gap, BAR), 'multiplexer');
  for (const [index, name] of units.entries())
    joinUnit(sketch, bus, sketch.add(name, slot(xs, units.length, index, 6), below(top, UNIT)), mux);
  sketch.join('place', rename, ram);
  sketch.join('read', ram, b);
  sketch.join('shift', b, a);
  sketch.join('a', a, bus);
  sketch.join('b', b, bus);
  sketch.join('test', bus, flags);
  sketch.join('zeros', flags, exits);
  sketch.bend('write', 'mux.r', 'ram.r+0', [width]);
  const above = (from: number, to: number): Spot => ({
    at: [(from + to) / 2, ram.at[1] - 12],
    width: to - from - 6,
  });
  sketch.spots.read = above(boxOf(b).right, boxOf(ram).left);
  sketch.spots.write = above(boxOf(ram).right, width);
}

function narrowLean(sketch: Sketch, units: readonly UnitName[], { width }: Size): void {
  const cell = (id: string, column: number, top: number, kind?: PartKind): Part =>
    sketch.add(id, slot([0, width], 3, column, 16), below(top, BOX), kind);
  const { exits, rom } = chain(sketch, ['exits', 'sequencer', 'rom'], [0, width], 0);
  const [second, third] = [BOX + 24, 2 * BOX + 64];
  const [flags, scalar, rename] = [
    cell('flags', 0, second),
    cell('scalar', 1, second),
    cell('rename', 2, second),
  ];
  const [a, b] = [cell('a', 0, third, 'register'), cell('b', 1, third, 'register')];
  const ram = cell('ram', 2, third);
  const [top, pitch] = [third + BOX + 36, UNIT + 6];
  const ys = below(top, units.length * pitch - 6);
  const bus = sketch.add('bus', [0, 44], ys, 'block', true);
  const mux = sketch.add('mux', [width - 28, width], ys, 'multiplexer', true);
  for (const [index, name] of units.entries())
    joinUnit(sketch, bus, sketch.add(name, [68, width - 52], below(top + index * pitch, UNIT)), mux);
  sketch.join('zeros', flags, exits, 24);
  sketch.bend('bit', `${scalar.id}.t`, port(exits, 'b', 64), [second - 9]);
  sketch.join('word', rom, rename);
  sketch.join('place', rename, ram, width - 14);
  sketch.bend('read', port(ram, 't', boxOf(ram).left + 36), port(b, 't', b.at[0] + 16), [third - 16]);
  sketch.bend('test', port(b, 't', b.at[0] - 24), 'flags.b+0', [third - 16]);
  sketch.join('shift', b, a);
  sketch.join('a', a, bus, 12);
  sketch.bend('b', 'b.b', port(bus, 't', 32), [top - 18]);
  sketch.join('write', mux, ram);
  sketch.spots.read = { at: [boxOf(ram).left - 4, third - 27], width: 100 };
  sketch.spots.write = { at: [width - 76, top - 18], width: 110 };
}

/** No narrower than its parts need, and as tall as they need, so the result may outgrow the room. */
export function layOutMachine(machine: MachineKind, units: readonly UnitName[], room: Size): MachineLayout {
  const leastWide = Math.max(LEAST_WIDE, units.length * LEAST_COLUMN);
  const [drawWide, drawNarrow] = machine === 'lean' ? [wideLean, narrowLean] : [wideIdeal, narrowIdeal];
  const laidOut = (draw: typeof drawWide, least: number, most: number): MachineLayout => {
    const width = Math.floor(clamp(room.width, least, most));
    const sketch = new Sketch();
    draw(sketch, units, { width, height: room.height });
    return sketch.finish(width);
  };
  const wide = laidOut(drawWide, leastWide, WIDEST);
  if (room.width >= leastWide) return wide;
  const narrow = laidOut(drawNarrow, NARROWEST, WIDEST_NARROW);
  // In a low room, the wide layout may shrink less than the narrow one.
  const scaleOf = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height);
  return scaleOf(wide) > scaleOf(narrow) ? wide : narrow;
}
