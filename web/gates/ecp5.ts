// What a module that Yosys has mapped for the ECP5 takes, before any placing.
import { greatest } from 'd3-array';
import { type Bit, countCells, levelise, type YosysCell, type YosysModule } from './module';

/** The records that are mapped and never placed, as a user's design is in the page. */
export const MAPPED_ECP5 = {
  target: 'ecp5-mapped',
  technology: 'ECP5-85F, mapped only',
  method: {
    area: 'The four-input LUTs after mapping by Yosys, two for a carry cell and six for a LUT memory. Nothing is placed or timed.',
  },
} as const;

export interface Ecp5Resources {
  /** Four-input LUTs: two for a carry cell, and six for a LUT memory. */
  readonly luts: number;
  readonly flipFlops: number;
  readonly dsps: number;
  readonly blockRams: number;
}

export interface Depth {
  /** The most cells between one register or port and the next. */
  readonly depth: number;
  /** How many of those are carry cells, which add two bits each and are much quicker than a LUT. */
  readonly carryDepth: number;
}

export function ecp5Resources(module: YosysModule): Ecp5Resources {
  const count = (type: RegExp): number => countCells(module, type);
  return {
    luts: count(/^LUT4$/) + 2 * count(/^CCU2C$/) + 6 * count(/^TRELLIS_DPR16X4$/),
    flipFlops: count(/^TRELLIS_FF$/),
    dsps: count(/^MULT18/),
    blockRams: count(/^DP16KD$/),
  };
}

/** A LUT memory is logic only from its read address. */
function netsOf({ type, connections, port_directions: directions }: YosysCell, direction: string): Bit[] {
  return Object.entries(connections)
    .filter(
      ([pin]) => directions?.[pin] === direction && (type !== 'TRELLIS_DPR16X4' || /^(RAD|DO)$/.test(pin)),
    )
    .flatMap(([, bits]) => bits.filter((bit) => typeof bit === 'number'));
}

export function ecp5Depth({ cells }: YosysModule): Depth {
  const logic = Object.values(cells)
    .filter(({ type }) => /^(LUT4|CCU2C|MULT18X18D|TRELLIS_DPR16X4)$/.test(type))
    .map((cell) => ({ type: cell.type, inputs: netsOf(cell, 'input'), outputs: netsOf(cell, 'output') }));
  const depths = new Map<Bit, Depth>();
  const deepest = (paths: Iterable<Depth>): Depth =>
    greatest(paths, (one, other) => one.depth - other.depth || other.carryDepth - one.carryDepth) ?? {
      depth: 0,
      carryDepth: 0,
    };
  for (const { type, inputs, outputs } of levelise(logic).order) {
    const { depth, carryDepth } = deepest(inputs.flatMap((net) => depths.get(net) ?? []));
    for (const net of outputs)
      depths.set(net, { depth: depth + 1, carryDepth: carryDepth + Number(type === 'CCU2C') });
  }
  return deepest(depths.values());
}
