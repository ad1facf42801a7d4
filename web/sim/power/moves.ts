import { SCALAR_POSITIONS } from '../../compiler/exits';
import type { CompiledBlock, CompiledExit, CompiledProgram } from '../../compiler/types';
import { itemAt } from '../../math/lists';

/** Absent where it cannot be told. */
export type Bit = 0 | 1 | undefined;

/** A way on from a block as an observer sees it: the exits that differ only in their renaming are one move. */
export interface Move {
  /** A block, or none at the end of the run. */
  readonly to?: number;
  readonly advance: boolean;
  /** What the move says of the key's bit in hand, and of the one after. */
  readonly bit: Bit;
  readonly nextBit: Bit;
  readonly isExceptional: boolean;
}

function sharedBit(exits: readonly CompiledExit[], position: number): Bit {
  return ([0, 1] as const).find((bit) =>
    exits.every(({ care, want }) => (care >> position) & 1 && ((want >> position) & 1) === bit),
  );
}

export function movesOf({ exits, onExponent = false }: CompiledBlock): Move[] {
  const targetOf = ({ to }: CompiledExit): number | undefined => (typeof to === 'number' ? to : undefined);
  const possible = exits.filter(({ to }) => typeof to === 'number' || to.kind !== 'refused');
  return [...new Set(possible.map(targetOf))].map((to) => {
    const all = possible.filter((exit) => targetOf(exit) === to);
    const ordinary = all.filter(({ exception }) => exception === undefined);
    const alike = ordinary.length > 0 ? ordinary : all;
    // An inversion walks over p − 2, which is no secret.
    const told = (position: number): Bit => (onExponent ? undefined : sharedBit(alike, position));
    return {
      to,
      advance: !onExponent && alike.some(({ advance }) => advance),
      bit: told(SCALAR_POSITIONS.bit),
      nextBit: told(SCALAR_POSITIONS.nextBit),
      isExceptional: ordinary.length === 0,
    };
  });
}

function ordinaryMoves(block: CompiledBlock): Move[] {
  return movesOf(block).filter(({ isExceptional }) => !isExceptional);
}

/** The blocks that run before the loop, whatever the key. */
export function preludeOf({ blocks }: CompiledProgram): number[] {
  const prelude: number[] = [];
  for (let at: number | undefined = 0; at !== undefined;) {
    prelude.push(at);
    at = ordinaryMoves(itemAt(blocks, at)).find(
      ({ to }) => to !== undefined && blocks[to]?.role === 'setup' && !prelude.includes(to),
    )?.to;
  }
  return prelude;
}

export function loopBlocksOf({ blocks }: CompiledProgram): number[] {
  return blocks.flatMap(({ role }, index) => (role === 'loop' ? [index] : []));
}

export function canFollow({ blocks }: CompiledProgram, before: number, after: number): boolean {
  return ordinaryMoves(itemAt(blocks, before)).some(({ to }) => to === after);
}

/** The key's bits, in the order of the walk, that a sequence of blocks from the entry spells. */
export function bitsSpelt({ blocks }: CompiledProgram, path: readonly number[]): Bit[] {
  const moves = blocks.map(movesOf);
  const leavesLoop = ({ to, isExceptional }: Move): boolean =>
    !isExceptional && (to === undefined || blocks[to]?.role === 'finish');
  const bits: Bit[] = [undefined];
  for (const [place, block] of path.entries()) {
    const next = path[place + 1];
    const move = itemAt(moves, block).find((way) => (next === undefined ? leavesLoop(way) : way.to === next));
    bits[bits.length - 1] = bits.at(-1) ?? move?.bit;
    if (move?.advance && next !== undefined) bits.push(move.nextBit);
  }
  return bits;
}

/** What the timing of a program's operations can show of the key. */
export type Leak = 'bits' | 'count' | 'nothing';

export function leakOf(program: CompiledProgram): Leak {
  const loop = loopBlocksOf(program).map((index) => itemAt(program.blocks, index));
  const branches = loop.flatMap(ordinaryMoves).some(({ bit, nextBit }) => (bit ?? nextBit) !== undefined);
  if (!branches) return 'nothing';
  const timings = loop.map(({ length, ops }) =>
    String([length, ...ops.map(({ start, cycles }) => `${start}+${cycles}`).sort()]),
  );
  return new Set(timings).size < loop.length ? 'count' : 'bits';
}
