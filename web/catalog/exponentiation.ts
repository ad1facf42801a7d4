import type { BlockSource, Conditions, Exit } from './blocks';
import { onward, pairOf, route, type Assignment, type PairLoop } from './methods/names';
import type { Direction } from './methods/scalar';
import type { Described } from './program';

/** A way to raise the variable `x` to the power in the scalar register. The result is the variable `r`. */
export interface PowerMethod extends Described {
  /** Whether it runs the same sequence of operations for every exponent of one length. */
  readonly regular: boolean;
  readonly direction: Direction;
  readonly blocks: readonly BlockSource[];
}

export const POWER = 'r';
const DONE = { kind: 'values', names: [POWER] } as const;
const SQUARE = 'square';
const MULTIPLY = 'multiply';
const BOTH = 'square + multiply';

/** A block that is one formula. `updates` says which of its names each variable takes. */
function step(
  head: Pick<BlockSource, 'name' | 'title' | 'role' | 'onExponent'>,
  formula: string,
  updates: Readonly<Record<string, string>>,
  exit: (conditions: Conditions, set: Assignment) => Exit,
): BlockSource {
  return {
    ...head,
    build(builder) {
      const value = builder.apply(formula);
      const set = Object.fromEntries(
        Object.entries(updates).map(([variable, name]) => [variable, value(name)]),
      );
      return (conditions) => exit(conditions, set);
    },
  };
}

function nextSquare(conditions: Conditions, set: Assignment): Exit {
  return conditions.isLastBit() ? { to: DONE, set } : { to: SQUARE, advance: true, set };
}

const leftToRight: PowerMethod = {
  id: 'left-to-right',
  title: 'Left to right',
  summary: 'From the top bit of e down: square, and multiply by x where the bit is set.',
  regular: false,
  direction: 'top bit first',
  blocks: [
    {
      name: 'load x',
      title: 'Loading x',
      role: 'setup',
      build(builder) {
        const [x, one] = [builder.copy('x', 'r1'), builder.copy('1', 'r0')];
        return (conditions) =>
          conditions.bit()
            ? nextSquare(conditions, { r: x })
            : { to: DONE, set: { r: one }, exception: 'e = 0 has no bit set, so the result is 1.' };
      },
    },
    step({ name: SQUARE, title: 'Squaring', role: 'loop' }, 's = r^2', { r: 's' }, (conditions, set) =>
      conditions.bit() ? { to: MULTIPLY, set } : nextSquare(conditions, set),
    ),
    step({ name: MULTIPLY, title: 'Multiplication by x', role: 'loop' }, 'm = r*x', { r: 'm' }, nextSquare),
  ],
};

/** How a right-to-left exponentiation sits in its program. */
export interface Setting {
  /** Goes before each block's name. */
  readonly prefix: string;
  readonly base: string;
  readonly power: string;
  /** Whether it inverts, with p − 2 for its exponent. */
  readonly onExponent: boolean;
  readonly then: Exit['to'];
}

/** One variable runs through the repeated squares of the base, and the power collects those whose bit is set. */
export function rightToLeftBlocks({ prefix, base, power, onExponent, then }: Setting): BlockSource[] {
  const squares = onExponent ? 'square' : 'q';
  const head = (name: string, title: string, role: 'setup' | 'loop'): Parameters<typeof step>[0] =>
    onExponent
      ? { name: prefix + name, title: `Fermat inversion, ${title.toLowerCase()}`, role: 'finish', onExponent }
      : { name: prefix + name, title, role };
  const stepFor = (bit: boolean): string => prefix + (bit ? BOTH : SQUARE);
  const leave = (conditions: Conditions, set: Assignment): Exit =>
    conditions.isLastBit()
      ? { to: then, advance: onExponent, set }
      : { to: stepFor(conditions.nextBit()), advance: true, set };
  const square = `s = ${squares}^2`;
  return [
    step(
      head('set up', 'Set-up', 'setup'),
      `s = ${base} + 0\nm = 1 + 0`,
      { [squares]: 's', [power]: 'm' },
      (conditions, set) => ({
        to: stepFor(conditions.bit()),
        set,
      }),
    ),
    step(head(SQUARE, 'Squaring', 'loop'), square, { [squares]: 's' }, leave),
    step(
      head(BOTH, 'Squaring beside a multiplication', 'loop'),
      `${square}\nm = ${power}*${squares}`,
      { [squares]: 's', [power]: 'm' },
      leave,
    ),
  ];
}

const rightToLeft: PowerMethod = {
  id: 'right-to-left',
  title: 'Right to left',
  summary: 'From the low bit of e up: square, and where the bit is set multiply beside the squaring.',
  regular: false,
  direction: 'low bit first',
  blocks: rightToLeftBlocks({ prefix: '', base: 'x', power: POWER, onExponent: false, then: DONE }),
};

const LOOP: PairLoop = { coordinates: ['R'], step: 'ladder step', after: '', r1DoublesOn: true };

const ladder: PowerMethod = {
  id: 'ladder',
  title: 'Montgomery ladder',
  summary: 'From the top bit of e down: multiply R0 by R1, and square the one that the bit names.',
  regular: true,
  direction: 'top bit first',
  blocks: [
    {
      name: 'set up',
      title: 'Set-up',
      role: 'setup',
      build(builder) {
        const pair = [[builder.copy('1', 'R0')], [builder.copy('x', 'R1')]] as const;
        return (conditions) => ({ to: LOOP.step, set: route(LOOP.coordinates, pair, conditions.bit()) });
      },
    },
    {
      name: LOOP.step,
      title: 'Ladder step',
      role: 'loop',
      build(builder) {
        const value = builder.apply('s = Ra^2\nm = Ra*Rb');
        return (conditions) => {
          if (conditions.isLastBit()) return { to: DONE, set: { r: value(conditions.bit() ? 'm' : 's') } };
          return onward(LOOP, conditions, pairOf(LOOP, conditions, [value('s')], [value('m')]));
        };
      },
    },
  ],
};

/** The default comes first. */
export const POWER_METHODS: readonly PowerMethod[] = [leftToRight, rightToLeft, ladder];

export function findPowerMethod(id: string): PowerMethod {
  const method = POWER_METHODS.find((candidate) => candidate.id === id);
  if (!method) throw new Error(`No method of exponentiation is named ${id}`);
  return method;
}
