import type { Design } from '../../catalog/design';
import type { Moment } from '../../catalog/explanation';
import { isBinary, type MultiplierConfig, readMultiplierConfig } from '../../config/multiplier';
import type { NumberBase } from '../../config/numberText';
import { gcd } from '../../math/field';
import { indices, itemAt } from '../../math/lists';
import { type ModelStore, variantName } from '../../sim/models';
import { UnitRun } from '../../sim/unit/run';
import { IDLE } from '../../trace/reading';
import { wholeText } from '../../trace/spelling';
import { dealer, distinctTuples } from './draws';
import type { Order } from './link';
import { givensOf, notesOn } from './notes';
import type { Deck, TraceRow, TraceVariant } from './types';

/** What a page holds below the algorithm. */
const [MOST_ROWS, LINE_CHARACTERS] = [18, 70];

interface Layout {
  readonly base: NumberBase;
  readonly isStacked: boolean;
  readonly shown: readonly number[];
}

export function suitedBase({ design, operands: { bits } }: MultiplierConfig): NumberBase {
  if (isBinary(design)) return bits <= 8 ? 'bin' : 'hex';
  return bits > 32 || design.explanation.grid ? 'hex' : 'dec';
}

/** A run that does not fit is cut to a window, by default in its middle, where the loop is at work. */
function layoutOf(config: MultiplierConfig, { first, base = suitedBase(config) }: Order): Layout {
  const { design, operands } = config;
  const cycles = design.latency(operands.bits, operands.chunk);
  const columns = design.explanation.columns.length;
  const length = wholeText(operands.p, base).length + 1;
  const isStacked = length * columns > LINE_CHARACTERS;
  const linesEach = isStacked ? columns * Math.ceil(length / LINE_CHARACTERS) : 1;
  const room = Math.max(2, Math.floor(MOST_ROWS / linesEach));
  const start = first ?? (cycles <= room ? 1 : Math.max(1, Math.floor((cycles - room) / 2)));
  return { base, isStacked, shown: indices(Math.min(room, cycles - start + 1)).map((row) => start + row) };
}

/** A gcd's path depends on its operands, so to print it would answer part of the exercise. */
function branches({ operator }: Design): boolean {
  return operator === 'divide' || operator === 'invert';
}

function workOf(design: Design, moment: Moment): string {
  if (branches(design)) return '';
  const { algorithm } = design.explanation;
  const { lines, digit } = design.explanation.step(moment);
  // A loop's whole body is named, for the same reason.
  const body = indices(algorithm.length).filter((line) => itemAt(algorithm, line).indent);
  const named = digit !== undefined && lines.length > 1 ? [...lines, ...body] : lines;
  const [from, to] = [Math.min(...named) + 1, Math.max(...named) + 1];
  return `${from === to ? from : `${from}–${to}`}${digit === undefined ? '' : `, digit #${digit}`}`;
}

function variantOf(run: UnitRun, { base, isStacked, shown }: Layout): TraceVariant {
  const { design, operands, cycles } = run;
  const { algorithm, columns } = design.explanation;
  const show = (value: bigint): string => wholeText(value, base);
  const rows = shown.map((cycle): TraceRow => {
    const moment = run.moment(cycle, show);
    const cells = columns.map(({ signal, element, text, matters }) =>
      matters?.(moment) === false ? IDLE : (text?.(moment) ?? show(moment.now(signal, element))),
    );
    return { cycle, work: workOf(design, moment), cells };
  });
  const isPrinted = (cell: string, cycle: number, column: number): boolean =>
    (cell === IDLE && !branches(design)) ||
    (cycle > 1 && cycle === shown[0] && itemAt(columns, column).kind === 'register');
  return {
    kind: 'trace',
    sheet: {
      subject: design.title,
      givens: givensOf(design, operands, show),
      algorithm,
      columns: columns.map(({ label }) => label),
      notes: notesOn(design),
      cycles,
      rows: rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell, column) => (isPrinted(cell, row.cycle, column) ? cell : '')),
      })),
      isStacked,
    },
    key: { rows, result: show(run.result) },
  };
}

export async function traceDeck(order: Order, models: ModelStore): Promise<Deck> {
  const config = readMultiplierConfig(order.source.fields);
  const { design, operands } = config;
  const { bits, p, chunk } = operands;
  const model = await models.open('unit', variantName(design.id, chunk), bits);
  const layout = layoutOf(config, order);
  const limit = isBinary(design) ? 1n << BigInt(bits) : p;
  const tuples = distinctTuples(String(order.seed), limit, design.operator === 'invert' ? 1 : 2);
  const next = dealer(tuples, (tuple) => {
    const [x = 0n, y = 0n] = tuple;
    if (branches(design) && gcd(itemAt(tuple, tuple.length - 1), p) !== 1n) return undefined;
    return variantOf(new UnitRun(model, design, { ...operands, x, y }), layout);
  });
  return { bits, blocks: [], next };
}
