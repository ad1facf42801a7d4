import type { CompiledBlock, Operation } from '../compiler/types';

// What a dependency graph's layout takes and gives. It stands apart from the layout, which only a worker loads.

export const NODE_HEIGHT = 20;

export type Node = Pick<Operation, 'id' | 'after' | 'part'>;

/** All of a block that decides how its graph is untangled. */
export interface GraphShape extends Pick<CompiledBlock, 'longestChain'> {
  readonly ops: readonly Node[];
}

/** A column, and a height in pixels from the top. */
export interface Spot {
  readonly column: number;
  readonly y: number;
}

export interface Route {
  readonly from: number;
  readonly to: number;
  /** One for each column from the source's to the target's. */
  readonly spots: readonly Spot[];
}

export interface Band {
  readonly caption: string;
  /** By the operation's id. */
  readonly spots: ReadonlyMap<number, Spot>;
  readonly routes: readonly Route[];
  readonly height: number;
}
