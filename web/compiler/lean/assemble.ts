// When the lean machine's ports serve a block whose operations have their times.
import type { Value } from '../../catalog/blocks';
import { LEAN } from '../../catalog/hardware';
import { itemAt } from '../../math/lists';
import { READ_CYCLES } from '../schedule/problem';
import type { CompiledBlock, Instruction, Operation } from '../types';

type Timed = Operation & { readonly start: number; readonly cycles: number };

/** The cycles from a zero test's read until its flag can choose an exit. */
const TEST_CYCLES = 2;

/** Each tested value is read once more, in the first cycle after its write in which the port is free. */
function testCycles(ops: readonly Timed[], tested: readonly Value[]): number[] {
  const taken = new Set(ops.flatMap(({ start }) => [start - READ_CYCLES, start - 1]));
  return tested.map((value) => {
    let cycle = typeof value === 'string' ? 0 : itemAt(ops, value).start + itemAt(ops, value).cycles + 1;
    while (taken.has(cycle)) cycle++;
    taken.add(cycle);
    return cycle;
  });
}

/** A block's length, and its operations as the registers see them: from the last read until the result can be read. */
export function leanTiming<Op extends Timed>(
  ops: readonly Op[],
  tested: readonly Value[],
): { length: number; uses: Op[] } {
  const writes = ops.map(({ start, cycles }) => start + cycles);
  // Not in cycle 0, since the scalar's bits reach the exit a cycle after the core starts.
  const exit = Math.max(1, ...writes, ...testCycles(ops, tested).map((cycle) => cycle + TEST_CYCLES));
  return {
    length: exit + 1 + LEAN.exitCycles,
    uses: ops.map((op) => ({ ...op, start: op.start - 1, cycles: op.cycles + 2 })),
  };
}

/** What the two ports do, by cycle. The cycle in which the exit is chosen has a word too. */
export function portActions(
  { ops, length }: Pick<CompiledBlock, 'ops' | 'length'>,
  tested: readonly Value[],
  registerOf: (value: Value) => number,
): Map<number, Pick<Instruction, 'read' | 'write'>> {
  const actions = new Map<number, Pick<Instruction, 'read' | 'write'>>([[length - 1 - LEAN.exitCycles, {}]]);
  const add = (cycle: number, action: Pick<Instruction, 'read' | 'write'>): void => {
    actions.set(cycle, { ...actions.get(cycle), ...action });
  };
  for (const { id, start, cycles, left, right } of ops) {
    add(start - READ_CYCLES, {
      read: { value: left, register: registerOf(left), operation: id, side: 'left' },
    });
    add(start - 1, { read: { value: right, register: registerOf(right), operation: id, side: 'right' } });
    add(start + cycles, { write: id });
  }
  for (const [flag, cycle] of testCycles(ops, tested).entries()) {
    const value = itemAt(tested, flag);
    add(cycle, { read: { value, register: registerOf(value), flag } });
  }
  return actions;
}
