// Inversion in constant time on the lean machine's adder: Bernstein and Yang, "Fast constant-time gcd computation and
// modular inversion", 2019. Every step keeps d·x = c·f·2^i and e·x = c·g·2^i modulo p, and at the end f is 1 or −1.
import type { BlockBuilder, BlockSource, Conditions, Exit, Value } from '../catalog/blocks';
import { modInverse } from '../math/field';
import type { CompiledBlock, Operation } from './types';

/** The variable that holds c. The host loads it, and it is not converted to the Montgomery domain. */
export const DIVSTEP_SCALE = 'gcd scale';

// No formula can name a variable with a space.
const [F, G, D, E] = ['gcd f', 'gcd g', 'gcd d', 'gcd e'];
const SIGNED_VARIABLES: readonly Value[] = [F, G];

/** The paper's bound, from its theorem 11.2. */
export function divstepCount(bits: number): number {
  return Math.floor((49 * bits + (bits < 46 ? 80 : 57)) / 17);
}

/** c undoes the doublings, and gives the inverse of x·R as R/x. p must be odd. */
export function divstepScale(p: bigint, bits: number, r: bigint): bigint {
  return (modInverse(2n ** BigInt(divstepCount(bits)) % p, p) * r * r) % p;
}

/** Whether a block is part of an inversion by divsteps. */
export function isDivstep({ ops }: Pick<CompiledBlock, 'ops'>): boolean {
  return ops.some(({ mode }) => mode !== undefined);
}

/** What stands before and after a sum that the adder halves, or from which it takes p. */
export function modeMarks({ mode }: Operation): readonly [before: string, after: string] {
  if (mode === undefined) return ['', ''];
  return mode === 'halve' ? ['(', ') / 2'] : ['', ' − p'];
}

export function inMode(op: Operation, sum: string): string {
  return modeMarks(op).join(sum);
}

export interface InversionSetting {
  readonly prefix: string;
  /** The variables that hold x and then 1/x. */
  readonly divisor: string;
  readonly inverse: string;
  /** The block that follows. */
  readonly then: string;
}

type Assignment = Readonly<Record<string, Value>>;

/** The three kinds of step have the same three independent additions, so they take the same time. */
export function divstepBlocks({ prefix, divisor, inverse, then }: InversionSetting): BlockSource[] {
  const caseOf = (conditions: Conditions): string => {
    if (!conditions.isOdd()) return 'halve';
    return conditions.isDeltaPositive() ? 'swap' : 'add';
  };
  const head = (name: string, title: string): Omit<BlockSource, 'build'> => ({
    name: prefix + name,
    title: `Divsteps, ${title}`,
    role: 'finish',
    onExponent: true,
  });
  const step = (name: string, title: string, work: (builder: BlockBuilder) => Assignment): BlockSource => ({
    ...head(name, title),
    build(builder) {
      const set = work(builder);
      return (conditions): Exit => ({
        to: prefix + (conditions.isLastBit() ? 'sign' : caseOf(conditions)),
        advance: true,
        set,
      });
    },
  });
  const plain = (builder: BlockBuilder, f: Value, d: Value): Assignment => ({
    [G]: builder.signed('halve', 'add', G, f, 'g′'),
    [D]: builder.operate('add', D, D, 'd′'),
    [E]: builder.operate('add', E, d, 'e′'),
  });

  const setUp: BlockSource = {
    ...head('set up', 'set-up'),
    build(builder) {
      const x = builder.reduce(divisor);
      const set = {
        // −p serves as well as p. Halving x + x tells the core whether g is odd.
        [F]: builder.signed('less p', 'add', '0', '0', 'f′'),
        [G]: builder.signed('halve', 'add', x, x, 'g′'),
        [D]: builder.copy('0', 'd′'),
        [E]: builder.copy(DIVSTEP_SCALE, 'e′'),
      };
      return (conditions) => ({ to: prefix + caseOf(conditions), advance: true, set });
    },
  };
  const sign: BlockSource = {
    ...head('sign', 'the sign'),
    build(builder) {
      // Half of 1 rounds down to 0, and half of −1 does not.
      const half = builder.signed('halve', 'add', F, '0', 'f/2');
      const negated = builder.operate('sub', '0', D, '−d');
      return (conditions) => ({ to: then, set: { [inverse]: conditions.isZero(half) ? D : negated } });
    },
  };
  return [
    setUp,
    step('halve', 'g even', (builder) => plain(builder, '0', '0')),
    step('add', 'g odd', (builder) => plain(builder, F, D)),
    step('swap', 'g odd and δ > 0', (builder) => ({
      [F]: G,
      [G]: builder.signed('halve', 'sub', G, F, 'g′'),
      [D]: builder.operate('add', E, E, 'd′'),
      [E]: builder.operate('sub', E, D, 'e′'),
    })),
    sign,
  ];
}

/** Whether a value of this block is in two's complement. */
export function isSigned(value: Value, { ops }: Pick<CompiledBlock, 'ops'>): boolean {
  return typeof value === 'number' ? ops[value]?.mode !== undefined : SIGNED_VARIABLES.includes(value);
}
