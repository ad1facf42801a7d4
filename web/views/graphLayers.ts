import { range, shuffler, sort } from 'd3-array';
import { coordSimplex, decrossTwoLayer, graph, sugiyama, type Decross, type GraphLink } from 'd3-dag';
import type { Operation } from '../compiler/types';

// The only module that needs d3-dag, which is large: the graph loads it on demand.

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

export interface Layered {
  readonly spots: ReadonlyMap<number, Spot>;
  readonly routes: readonly Route[];
  readonly height: number;
}

const LANE_GAP = 5;
const CACHE_SIZE = 64;
const cache = new Map<string, Layered>();

/** Shuffles each column, in the same way for the same seed. */
function shuffled(seed: number): Decross<unknown, unknown> {
  return (columns) => {
    let state = seed;
    const shuffle = shuffler(() => (state = (state * 16807) % 2147483647) / 2147483647);
    for (const column of columns) shuffle(column);
  };
}

// A few sweeps from many starts find fewer crossings, and sooner, than d3-dag's many sweeps from two.
const sweeps = decrossTwoLayer().passes(3);
const decross = sweeps.inits([...sweeps.inits(), ...range(1, 13).map(shuffled)]);

/** Puts operations in columns with few crossings, as tightly as they go, and the chain as straight as it goes. */
export function layerGraph(ops: readonly Operation[], chain: readonly number[], nodeHeight: number): Layered {
  const shape = JSON.stringify([ops.map(({ id, after }) => [id, after]), chain, nodeHeight]);
  const layered = cache.get(shape) ?? compute(ops, chain, nodeHeight);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(shape, layered);
  return layered;
}

function compute(ops: readonly Operation[], chain: readonly number[], nodeHeight: number): Layered {
  const dag = graph<number, undefined>();
  const nodes = new Map(ops.map(({ id }) => [id, dag.node(id)]));
  for (const { id, after } of ops) {
    for (const earlier of new Set(after)) {
      const [source, target] = [nodes.get(earlier), nodes.get(id)];
      if (source && target) dag.link(source, target);
    }
  }

  const straightness = ({ source, target }: GraphLink<number, undefined>): [number, number, number] =>
    chain.includes(source.data) && chain[chain.indexOf(source.data) + 1] === target.data
      ? [12, 12, 16]
      : [1, 2, 8];
  // d3-dag works from the top down, so its x is our y. With these sizes its y is the column plus a half.
  const { width } = sugiyama()
    .nodeSize([nodeHeight, 1])
    .gap([LANE_GAP, 0])
    .decross(decross)
    .coord(coordSimplex().weight(straightness))(dag);
  const spotAt = (x: number, y: number): Spot => ({ column: Math.floor(y), y: x });

  return {
    spots: new Map([...nodes].map(([id, { x, y }]) => [id, spotAt(x, y)])),
    routes: sort(dag.links(), ({ target }) => target.data).map(({ source, target, points }) => ({
      from: source.data,
      to: target.data,
      spots: points.map(([x, y]) => spotAt(x, y)),
    })),
    height: width,
  };
}
