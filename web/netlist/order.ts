// The cells of Yosys's JSON, and the order in which the combinational ones can be evaluated.
import { indices, itemAt } from '../math/lists';

/** A wire's number, or one of "0", "1", "x" and "z". */
export type Bit = number | string;

export interface JsonCell {
  readonly type: string;
  /** In binary. */
  readonly parameters: Readonly<Record<string, string>>;
  readonly attributes: { readonly src?: string };
  readonly connections: Readonly<Record<string, readonly Bit[]>>;
}

export function isOutput(port: string): boolean {
  return port === 'Y' || port === 'Q';
}

export function outputBits({ connections }: JsonCell): readonly Bit[] {
  return connections.Y ?? connections.Q ?? [];
}

/** For each cell, those among these that it reads. */
function sourcesOf(cells: readonly JsonCell[]): Map<JsonCell, Set<JsonCell>> {
  const drivers = new Map(cells.flatMap((cell) => outputBits(cell).map((bit) => [bit, cell] as const)));
  return new Map(
    cells.map((cell) => {
      const sources = new Set<JsonCell>();
      for (const [port, bits] of Object.entries(cell.connections)) {
        if (isOutput(port)) continue;
        for (const bit of bits) {
          const driver = typeof bit === 'number' ? drivers.get(bit) : undefined;
          if (driver) sources.add(driver);
        }
      }
      return [cell, sources];
    }),
  );
}

type Graph = ReadonlyMap<JsonCell, ReadonlySet<JsonCell>>;

function reversed(graph: Graph): Graph {
  const readers = new Map([...graph.keys()].map((cell) => [cell, new Set<JsonCell>()]));
  for (const [cell, sources] of graph) for (const source of sources) readers.get(source)?.add(cell);
  return readers;
}

/** Kahn's algorithm. It leaves out the cells on a cycle, and those after one. */
function sorted(graph: Graph): Set<JsonCell> {
  const readers = reversed(graph);
  const waiting = new Map([...graph].map(([cell, sources]) => [cell, sources.size]));
  const order = new Set([...graph.keys()].filter((cell) => waiting.get(cell) === 0));
  for (const cell of order) {
    for (const reader of readers.get(cell) ?? []) {
      waiting.set(reader, (waiting.get(reader) ?? 0) - 1);
      if (waiting.get(reader) === 0) order.add(reader);
    }
  }
  return order;
}

/** A cell whose output bits each depend only on the same bit of its data, as one cell a bit. */
function bitByBit(cell: JsonCell): JsonCell[] {
  const { type, parameters, connections } = cell;
  const width = outputBits(cell).length;
  const isMultiplexer = /^\$[pb]?mux$/.test(type);
  if (!isMultiplexer && !/^\$(not|and|or|xor|xnor)$/.test(type)) return [cell];
  const isSigned = ['A', 'B'].every(
    (port) => !connections[port] || parameters[`${port}_SIGNED`]?.includes('1'),
  );
  return indices(width).map((index) => {
    const ports = Object.entries(connections).map(([port, bits]): [string, readonly Bit[]] => {
      if (port === 'S') return [port, bits];
      if (isMultiplexer) return [port, bits.filter((_, at) => at % width === index)];
      return [port, [bits[index] ?? (isSigned ? bits.at(-1) : undefined) ?? '0']];
    });
    return { ...cell, connections: Object.fromEntries(ports) };
  });
}

function oneCycle(graph: Graph, ordered: ReadonlySet<JsonCell>): JsonCell[] {
  const unordered = (cells: Iterable<JsonCell>): JsonCell =>
    itemAt(
      [...cells].filter((cell) => !ordered.has(cell)),
      0,
    );
  const path = new Set<JsonCell>();
  let cell = unordered(graph.keys());
  for (; !path.has(cell); cell = unordered(graph.get(cell) ?? [])) path.add(cell);
  return [...path].slice([...path].indexOf(cell)).reverse();
}

/** Each cell after those that it reads, or else the cells of one combinational loop. */
export function inOrder(cells: readonly JsonCell[]): { order: JsonCell[] } | { loop: JsonCell[] } {
  let graph = sourcesOf(cells);
  let order = sorted(graph);
  if (order.size < graph.size) {
    // A word may feed its own higher bits, as in c[n:1] = g | p & c[n-1:0]. That is no loop.
    const [before, after] = [order, sorted(reversed(graph))];
    graph = sourcesOf(cells.flatMap((cell) => (before.has(cell) || after.has(cell) ? cell : bitByBit(cell))));
    order = sorted(graph);
  }
  return order.size < graph.size ? { loop: oneCycle(graph, order) } : { order: [...order] };
}
