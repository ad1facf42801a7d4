import { groups, range, shuffler, sort } from 'd3-array';
import { coordSimplex, type Decross, decrossTwoLayer, graph, type GraphLink, sugiyama } from 'd3-dag';
import { type Band, type GraphShape, type Node, NODE_HEIGHT, type Spot } from './bands';

// The only module that needs d3-dag, which is large and slow: it runs in a worker.

const LANE_GAP = 5;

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
function layerGraph(ops: readonly Node[], chain: readonly number[]): Omit<Band, 'caption'> {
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
    .nodeSize([NODE_HEIGHT, 1])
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

/** A band for each formula in the block, unless one reads another's results. */
export function bandsOf({ ops, longestChain }: GraphShape): Band[] {
  const parts = groups(ops, (op) => op.part ?? '');
  const independent = ops.every((op) => op.after.every((id) => ops[id]?.part === op.part));
  const joined = parts
    .map(([part]) => part)
    .filter(Boolean)
    .join(', then ');
  return (independent ? parts : [[joined, ops] as const]).map(([caption, members]) => ({
    ...layerGraph(members, longestChain),
    caption: parts.length > 1 ? caption : '',
  }));
}
