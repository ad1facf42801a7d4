// What each of Yosys's word-level cells computes, as a closure over the nets' values.
import { itemAt } from '../math/lists';
import type { Bus, Cell, Net, Slice } from './types';

export type Read = () => bigint;

/** The nets, and the value that each holds. */
export interface Wiring {
  readonly nets: readonly Net[];
  readonly values: readonly bigint[];
}

export function maskOf(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

/** A comparison is much quicker than making a new BigInt, and most values fit already. */
function cutTo(mask: bigint, value: bigint): bigint {
  return value > mask || value < 0n ? value & mask : value;
}

function sliceReader({ net, from, bits, at, isRepeated }: Slice, { nets, values }: Wiring): Read {
  const [down, up, mask] = [BigInt(from), BigInt(at), maskOf(bits)];
  // These closures are the inner loop, so they leave out every step that they can.
  const whole: Read = () => values[net] ?? 0n;
  const isTop = from + (isRepeated ? 1 : bits) === itemAt(nets, net).bits;
  if (isRepeated || bits === 1) {
    const [bit, ones] = [1n << down, mask << up];
    if (!isTop) return () => (((values[net] ?? 0n) & bit) === 0n ? 0n : ones);
    return from === 0 && ones === 1n ? whole : () => ((values[net] ?? 0n) < bit ? 0n : ones);
  }
  const lowered: Read = from === 0 ? whole : () => (values[net] ?? 0n) >> down;
  const cut: Read = isTop ? lowered : () => cutTo(mask, lowered());
  return at === 0 ? cut : () => cut() << up;
}

export function busReader({ constant, slices }: Bus, wiring: Wiring): Read {
  const parts = slices.map((slice) => sliceReader(slice, wiring));
  if (constant !== 0n || parts.length === 0) parts.push(() => constant);
  const [first, others] = [itemAt(parts, 0), parts.slice(1)];
  if (others.length === 0) return first;
  return () => {
    let value = first();
    for (const part of others) {
      const bits = part();
      if (bits !== 0n) value |= bits;
    }
    return value;
  };
}

/** A cell's inputs. `a` and `b` may be negative where the cell takes them as signed. */
interface Operands {
  readonly a: Read;
  readonly b: Read;
  readonly s: Read;
  readonly choices: readonly Read[];
  readonly aBits: number;
  /** The output's width. */
  readonly bits: number;
}

function parity(value: bigint): boolean {
  return value.toString(2).replaceAll('0', '').length % 2 === 1;
}

/** A shift past the output's width gives 0, however large its amount. */
function shiftUp(value: bigint, amount: bigint, bits: number): bigint {
  return amount >= bits ? 0n : value << amount;
}

/** A logical shift first extends a signed operand to the output's width. A negative amount shifts up. */
function shiftDown({ a, b, aBits, bits }: Operands): Read {
  const mask = maskOf(Math.max(aBits, bits));
  return () => {
    const value = cutTo(mask, a());
    const amount = b();
    return amount < 0n ? shiftUp(value, -amount, bits) : value >> amount;
  };
}

function power(base: bigint, exponent: bigint, bits: number): bigint {
  if (exponent < 0n) return base === 1n || base === -1n ? base ** (exponent & 1n) : 0n;
  let result = 1n;
  for (const digit of exponent.toString(2))
    result = BigInt.asUintN(bits, result * result * (digit === '1' ? base : 1n));
  return result;
}

type Rule = (operands: Operands) => Read;

// prettier-ignore
/** Their results are cut to the output's width. Division by 0 is x in Verilog, and so 0 here. */
const ARITHMETIC: Readonly<Record<string, Rule>> = {
  $not: ({ a }) => () => ~a(),
  $neg: ({ a }) => () => -a(),
  $and: ({ a, b }) => () => a() & b(),
  $or: ({ a, b }) => () => a() | b(),
  $xor: ({ a, b }) => () => a() ^ b(),
  $xnor: ({ a, b }) => () => ~(a() ^ b()),
  $add: ({ a, b }) => () => a() + b(),
  $sub: ({ a, b }) => () => a() - b(),
  $mul: ({ a, b }) => () => a() * b(),
  $div: ({ a, b }) => () => (b() === 0n ? 0n : a() / b()),
  $mod: ({ a, b }) => () => (b() === 0n ? 0n : a() % b()),
  $pow: ({ a, b, bits }) => () => power(a(), b(), bits),
  $shl: ({ a, b, bits }) => () => shiftUp(a(), b(), bits),
  $sshl: ({ a, b, bits }) => () => shiftUp(a(), b(), bits),
  $sshr: ({ a, b }) => () => a() >> b(),
  $shr: shiftDown,
  $shift: shiftDown,
  $shiftx: shiftDown,
};

// prettier-ignore
/** Their results already fit. */
const LOGIC: Readonly<Record<string, Rule>> = {
  $eq: ({ a, b }) => () => (a() === b() ? 1n : 0n),
  $ne: ({ a, b }) => () => (a() !== b() ? 1n : 0n),
  $eqx: ({ a, b }) => () => (a() === b() ? 1n : 0n),
  $nex: ({ a, b }) => () => (a() !== b() ? 1n : 0n),
  $lt: ({ a, b }) => () => (a() < b() ? 1n : 0n),
  $le: ({ a, b }) => () => (a() <= b() ? 1n : 0n),
  $gt: ({ a, b }) => () => (a() > b() ? 1n : 0n),
  $ge: ({ a, b }) => () => (a() >= b() ? 1n : 0n),
  $logic_not: ({ a }) => () => (a() ? 0n : 1n),
  $logic_and: ({ a, b }) => () => (a() && b() ? 1n : 0n),
  $logic_or: ({ a, b }) => () => (a() || b() ? 1n : 0n),
  $reduce_bool: ({ a }) => () => (a() ? 1n : 0n),
  $reduce_or: ({ a }) => () => (a() ? 1n : 0n),
  $reduce_and: ({ a, aBits }) => () => (BigInt.asIntN(aBits, a()) === -1n ? 1n : 0n),
  $reduce_xor: ({ a, aBits }) => () => (parity(BigInt.asUintN(aBits, a())) ? 1n : 0n),
  $reduce_xnor: ({ a, aBits }) => () => (parity(BigInt.asUintN(aBits, a())) ? 0n : 1n),
  $mux: ({ s, choices }) => {
    const [low, high] = [itemAt(choices, 0), itemAt(choices, 1)];
    return () => (s() ? high() : low());
  },
  $bmux: ({ s, choices }) => () => itemAt(choices, Number(s()))(),
  // Choice 0 is the default, and each other has a select bit. Two at once are ORed, as the gates would.
  $pmux: ({ s, choices }) => () => {
    let selects = s();
    let value = selects ? 0n : itemAt(choices, 0)();
    for (let index = 1; selects; index++, selects >>= 1n) if (selects & 1n) value |= itemAt(choices, index)();
    return value;
  },
};

export const LOGIC_TYPES: readonly string[] = [...Object.keys(ARITHMETIC), ...Object.keys(LOGIC)];

/** The operands of these are each signed or not by itself. Other cells are signed only if all their operands are. */
const MIXED_SIGNS = /shl|shr|shift|pow/;

export function logicReader(cell: Cell, wiring: Wiring): Read {
  const { type, parameters, inputs, choices, output } = cell;
  const isMixed = !MIXED_SIGNS.test(type) && inputs.B && parameters.A_SIGNED !== parameters.B_SIGNED;
  const operand = (port: string): Read => {
    const bus = inputs[port] ?? { bits: 0, constant: 0n, slices: [] };
    const read = busReader(bus, wiring);
    const hasNoSign = port === 'B' ? /shl|shr/.test(type) : type === '$shiftx';
    if (!parameters[`${port}_SIGNED`] || isMixed || hasNoSign) return read;
    const [most, range] = [maskOf(bus.bits) >> 1n, 1n << BigInt(bus.bits)];
    return () => {
      const value = read();
      return value > most ? value - range : value;
    };
  };
  const { bits } = itemAt(wiring.nets, output);
  const operands: Operands = {
    a: operand('A'),
    b: operand('B'),
    s: operand('S'),
    choices: choices.map((choice) => busReader(choice, wiring)),
    aBits: inputs.A?.bits ?? 0,
    bits,
  };
  const uncut = ARITHMETIC[type]?.(operands);
  const mask = maskOf(bits);
  const read = uncut ? () => cutTo(mask, uncut()) : LOGIC[type]?.(operands);
  if (read === undefined) throw new Error(`No rule computes the cell ${type}`);
  return read;
}

export const REGISTER_TYPES: readonly string[] = ['$dff', '$adff', '$aldff', '$dffsr', '$dlatch', '$adlatch'];

export interface Register {
  readonly output: number;
  /** 1 while the clock is at the level that its active edge leads to. A latch has none. */
  readonly clock?: Read;
  /** What an active edge stores. */
  readonly next: Read;
  /** What it holds, given the value that it would otherwise: an asynchronous control or an open latch overrides that. */
  readonly override?: (value: bigint) => bigint;
}

export function registerOf({ type, parameters, inputs, output }: Cell, wiring: Wiring): Register {
  const { values } = wiring;
  const data = (port: string): Read | undefined => inputs[port] && busReader(inputs[port], wiring);
  /** With each active bit as 1, whatever its polarity. */
  const control = (port: string): Read | undefined => {
    const read = data(port);
    const ones = maskOf(inputs[port]?.bits ?? 0);
    return read && (parameters[`${port}_POLARITY`] ? read : () => read() ^ ones);
  };
  const held: Read = () => values[output] ?? 0n;
  const [d = held, enable] = [data('D'), control('EN')];
  const load = control('ARST') ?? control('ALOAD');
  const loaded = data('AD') ?? (() => parameters.ARST_VALUE ?? 0n);
  if (type.endsWith('latch'))
    return { output, next: held, override: (value) => (load?.() ? loaded() : enable?.() ? d() : value) };

  const [set, clear] = [control('SET'), control('CLR')];
  return {
    output,
    clock: control('CLK'),
    next: d,
    ...(load && { override: (value) => (load() ? loaded() : value) }),
    ...(set && clear && { override: (value) => (value | set()) & ~clear() }),
  };
}
