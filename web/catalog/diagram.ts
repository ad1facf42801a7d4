// A datapath figure, as data. Coordinates are pixels, y runs down, and 700 × 370 fits a laptop's panel.
// The view routes the wires, puts the junction dots and the values, and works out which paths are live.
import type { Moment, Operands } from './explanation';

export type Point = readonly [x: number, y: number];

/** A signal's name in the RTL, or a function for an array element, a slice or a signed value. */
export type Reading = string | ((moment: Moment) => bigint);
export type Condition = (moment: Moment) => boolean;

/** What a part adds to a path. Multiplexers are counted as levels of 2:1. */
export interface Delay {
  readonly multipliers?: number;
  readonly adders?: number;
  readonly carrySaveAdders?: number;
  readonly multiplexers?: number;
  readonly gates?: number;
}

/** Settles a part's shape and colour. */
export type PartKind =
  | 'register'
  | 'multiplexer'
  | 'adder'
  | 'scaler'
  | 'multiplier'
  | 'control'
  | 'terminal'
  | 'output'
  | 'block';

export interface Part {
  /** Any text without a full stop. It is also the label, unless the kind of part has its own. */
  readonly id: string;
  readonly kind: PartKind;
  readonly label: string;
  /** What it is, in words, for the text equivalent. */
  readonly noun: string;
  /** The centre. */
  readonly at: Point;
  readonly width: number;
  readonly height: number;
  /** What it holds or puts out. */
  readonly signal?: Reading;
  /** For a value that is not a field element, such as a digit. */
  readonly text?: (moment: Moment) => string;
  readonly delay?: Delay | ((operands: Operands) => Delay);
  /** Register: whether the coming edge writes it, from cycle 1 on. By default, whenever `busy_o` is high. */
  readonly loads?: Condition;
  /** Register: false until it is first written. By default it is written by the starting edge. */
  readonly matters?: Condition;
  /** Multiplexer: a label for each input, and the index of the chosen one. */
  readonly inputs?: readonly string[];
  readonly select?: Reading;
  /** Multiplexer: each input's distance from the middle, if they are not spread evenly. */
  readonly offsets?: readonly number[];
  /** Multiplexer: inputs on the left rather than on top. */
  readonly sideways?: boolean;
  /** The figure that it opens to show. */
  readonly inside?: Diagram;
}

/**
 * An end is a part's id, then perhaps a side (`.t .b .l .r`) and an offset from that side's middle: `add.t-30`.
 * `mux.2` is a multiplexer's input 2, and any other wire into a multiplexer is its select.
 * By default a wire leaves at the bottom and arrives on top: straight if it can, else in the middle.
 */
export interface Wire {
  readonly from: string;
  readonly to: string;
  /** Where each run ends, in turn: y, x, y… from a top or bottom, and x, y, x… from a side. The rest is implied. */
  readonly via?: readonly number[];
  /** By default, those of the part that it leaves. */
  readonly signal?: Reading;
  readonly text?: (moment: Moment) => string;
  /** Written before the value: `v = 94`. */
  readonly name?: string;
  /** By default a value is written once, and not at all if it comes straight from a register or a terminal. */
  readonly valued?: boolean;
  /** For one of several sources of a register or an input: the cycles in which it is the one taken. */
  readonly when?: Condition;
  /** Drawn only while it is live, so that the wires of a precomputation do not clutter the loop. */
  readonly transient?: boolean;
}

export interface Diagram {
  readonly parts: readonly Part[];
  readonly wires: readonly Wire[];
  /** Part ids from register to register, each wired to the next. */
  readonly criticalPath: readonly string[];
  /** What the paper counts, as a sentence. */
  readonly publishedPath?: string;
}

/** A piece of a diagram. */
export type Figure = Pick<Diagram, 'parts' | 'wires'>;

export type PartOptions = Partial<Omit<Part, 'id' | 'at'>>;
export type PartBuilder = (id: string, at: Point, signal?: Reading, options?: PartOptions) => Part;

function builder(kind: PartKind, noun: string, usual: PartOptions = {}): PartBuilder {
  return (id, at, signal, options) => ({
    id,
    at,
    kind,
    noun,
    label: id,
    width: 72,
    height: 30,
    ...(signal === undefined ? {} : { signal }),
    ...usual,
    ...options,
  });
}

/** One narrower than 110 puts its name above its value, and needs a height of 38. */
export const register = builder('register', 'register', { width: 124, height: 32 });
export const adder = builder('adder', 'adder', { label: '+', delay: { adders: 1 } });
export const subtractor = builder('adder', 'subtractor', { label: '−', delay: { adders: 1 } });
export const carrySaveAdder = builder('adder', 'carry-save adder', {
  label: 'carry-save +',
  width: 140,
  delay: { carrySaveAdders: 1 },
});
export const xorArray = builder('adder', 'XOR gates', { label: 'XOR', delay: { gates: 1 } });
export const andArray = builder('multiplier', 'AND gates', { label: 'AND', delay: { gates: 1 } });
export const multiplier = builder('multiplier', 'multiplier', { label: '×', delay: { multipliers: 1 } });
/** Only wiring. Label it `× 2` or `÷ 2`. */
export const shifter = builder('scaler', 'shifter', { width: 56, height: 26 });
export const comparator = builder('control', 'comparator', { delay: { adders: 1 } });
export const boothEncoder = builder('control', 'Booth encoder', { label: 'Booth' });
/** Any other small piece of control. */
export const logic = builder('control', 'logic');
/** Bare text that feeds a wire: a constant, p, or a signal from elsewhere in the figure. */
export const constant = builder('terminal', 'input', { width: 20, height: 18 });
/** Where a value leaves the figure. It is live whenever `loads` holds: by default, always. */
export const output = builder('output', 'output', { width: 48, height: 18 });

/** Its inputs are spread evenly: input i of k lies (i + ½)/k of the way along. */
export function multiplexer(
  id: string,
  at: Point,
  signal: Reading | undefined,
  select: Reading,
  inputs: readonly string[] = ['0', '1'],
  options: PartOptions = {},
): Part {
  const size = options.sideways
    ? { width: 30, height: 28 * inputs.length }
    : { width: 48 * inputs.length, height: 26 };
  const delay = { multiplexers: Math.ceil(Math.log2(inputs.length)) };
  return builder('multiplexer', 'multiplexer', { ...size, select, inputs, delay })(id, at, signal, options);
}

export function wire(from: string, to: string, options: Omit<Wire, 'from' | 'to'> = {}): Wire {
  return { from, to, ...options };
}

export function together(...figures: readonly Figure[]): Figure {
  return { parts: figures.flatMap(({ parts }) => parts), wires: figures.flatMap(({ wires }) => wires) };
}

export function read(reading: Reading, moment: Moment): bigint {
  return typeof reading === 'string' ? moment.now(reading) : reading(moment);
}

/** Whether a signal has one of these values: `is('phase', 2, 4)`. With none given, whether it is 1. */
export function is(signal: string, ...values: readonly number[]): Condition {
  return ({ now }) => (values.length > 0 ? values : [1]).includes(Number(now(signal)));
}

/** A signal in binary, for `text`. */
export function binary(signal: string, length: number): (moment: Moment) => string {
  return ({ now }) => now(signal).toString(2).padStart(length, '0');
}

/** A condition in words, for `text`. */
export function yesOrNo(condition: Condition): (moment: Moment) => string {
  return (moment) => (condition(moment) ? 'yes' : 'no');
}

/** A two's complement signal of any width, given a way to tell that it is negative. */
export function signed(signal: string, negative: Condition): (moment: Moment) => bigint {
  return (moment) => {
    const value = moment.now(signal);
    return negative(moment) ? value - (1n << BigInt(value.toString(2).length)) : value;
  };
}
