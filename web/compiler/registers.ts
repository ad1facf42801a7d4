import type { Value } from '../catalog/blocks';
import { indices, itemAt } from '../math/lists';
import type { LinkedBlock, LinkedExit } from './link';
import type { Lifetime, Operation } from './types';

interface Timed extends Operation {
  readonly start: number;
  readonly cycles: number;
}

/** The register of each variable between blocks. */
export type Homes = ReadonlyMap<string, number>;

/** With `isShared`, variables that no exit carries together may have the same register. */
export function homesOf(blocks: readonly LinkedBlock[], isShared: boolean): Homes {
  const groups = [
    ...blocks.flatMap(({ exits }) => exits.map(({ carried }) => [...carried.keys()])),
    [...itemAt(blocks, 0).live],
  ];
  const homes = new Map<string, number>();
  for (const variable of new Set(groups.flat())) {
    const taken = new Set<number | undefined>();
    for (const group of groups)
      if (!isShared || group.includes(variable)) for (const rival of group) taken.add(homes.get(rival));
    let register = 0;
    while (taken.has(register)) register++;
    homes.set(variable, register);
  }
  return homes;
}

export function homeOf(homes: Homes, variable: string): number {
  const register = homes.get(variable);
  if (register === undefined) throw new Error(`The program has no variable ${variable}`);
  return register;
}

/**
 * Gives each value the lowest register that is free when it arrives. Units keep their own copy of
 * their operands, so a register is free from the cycle after its last reader starts.
 */
export function allocateRegisters(
  block: LinkedBlock,
  ops: readonly Timed[],
  length: number,
  homes: Homes,
): Lifetime[] {
  const lastUse = new Map<Value, number>();
  const keepUntil = (value: Value, cycle: number): void => {
    lastUse.set(value, Math.max(cycle, lastUse.get(value) ?? 0));
  };
  for (const { left, right, start } of ops) for (const operand of [left, right]) keepUntil(operand, start);
  for (const value of block.tested) keepUntil(value, length - 1);
  for (const { carried } of block.exits) for (const value of carried.values()) keepUntil(value, length);

  const lifetimes: Lifetime[] = [];
  const busyUntil: number[] = [];
  const place = (value: Value, from: number, register: number): void => {
    const to = lastUse.get(value) ?? from;
    busyUntil[register] = to;
    lifetimes.push({ value, name: block.graph.nameOf(value), register, from, to });
  };

  for (const variable of block.live) place(variable, 0, homeOf(homes, variable));
  for (const { id, start, cycles } of ops.toSorted((a, b) => a.start + a.cycles - (b.start + b.cycles))) {
    let register = 0;
    while ((busyUntil[register] ?? -1) >= start + cycles) register++;
    place(id, start + cycles, register);
  }
  return lifetimes;
}

/** The permutation that puts each carried value in its variable's register. */
export function renaming(
  exit: LinkedExit,
  registerOf: (value: Value) => number,
  homes: Homes,
  registerCount: number,
): number[] {
  const sources = new Map(
    [...exit.carried].map(([variable, value]) => [homeOf(homes, variable), registerOf(value)]),
  );
  const taken = new Set(sources.values());
  if (taken.size < sources.size) throw new Error('An exit gives one value to two variables: copy it first');
  const spare = indices(registerCount).filter((register) => !taken.has(register));
  return indices(registerCount).map((register) => sources.get(register) ?? spare.shift() ?? register);
}
