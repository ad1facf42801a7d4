import { sum } from 'd3-array';
import { METRICS, metricText } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { composeCore } from '../../compiler/cost';
import { multiplierUse, productsOf, stagesOf } from '../../compiler/figures';
import { EDIT_PREFIX, editKey } from '../../compiler/schedule/edits';
import type { CompiledBlock } from '../../compiler/types';
import { parseChoice, quote } from '../../config/fields';
import { parseCount } from '../../config/numbers';
import type { Point } from '../../math/curve';
import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { compareAt } from '../../results/comparison';
import { simulatedUse } from '../../sim/core/plan';
import type { Run } from '../../sim/core/types';
import type { UnitRun } from '../../sim/unit/run';
import { criticalPathOf } from '../../trace/criticalPath';
import { type Figure, figureOf } from './figure';
import { COSTS, type Reading } from './syntax';

type Cost = (typeof COSTS)[number];

function simulated(amount: bigint | number): Figure {
  return figureOf(BigInt(amount), ['simulated']);
}

/** A lesson states its field size, so a record of another size will not do. */
function costFigure(cost: Cost, record: CostRecord | undefined, caveat: string | undefined): Figure {
  const amount = record && METRICS[cost].of(record);
  if (record === undefined || amount === undefined || caveat !== undefined) {
    throw new Refusal('figure', `There is no ${cost} for this field size. Use one that Explore lists.`);
  }
  const origin = record.origin === 'composed' ? 'composed from synthesised parts' : 'synthesised';
  return { amount, text: metricText(cost, record), origins: [origin] };
}

function readSignal(run: UnitRun, [name = '', cycle = '']: readonly string[]): bigint {
  const signals = run.signals(parseCount('The cycle', cycle, 0, run.cycles));
  try {
    return signals(name);
  } catch {
    throw new Refusal('figure', `${run.design.id} has no signal ${quote(name)}. Its Verilog tab names them.`);
  }
}

export function readUnit(
  run: UnitRun,
  { quantity, details }: Reading,
  records: readonly CostRecord[],
): Figure {
  const { design, operands } = run;
  if (quantity === 'result' || quantity === 'cycles') return simulated(run[quantity]);
  if (quantity === 'signal') return simulated(readSignal(run, details));
  if (quantity === 'adders') return figureOf(BigInt(criticalPathOf(design.diagram, operands).adders), []);
  const found = compareAt(records, design.id, operands.bits, operands.chunk);
  return costFigure(parseChoice('quantity', quantity, COSTS), found?.record, found?.caveat);
}

function readResult(result: bigint | Point, quantity: 'result' | 'x' | 'y'): Figure {
  if (typeof result === 'bigint') return simulated(result);
  if (quantity === 'result') {
    return { text: result === 'infinity' ? result : `(${result.x}, ${result.y})`, origins: ['simulated'] };
  }
  if (result === 'infinity') throw new Refusal('figure', `The result is infinity, which has no ${quantity}.`);
  return simulated(result[quantity]);
}

function findBlock({ program: { blocks } }: Run, name: string): CompiledBlock {
  const names = blocks.map((block) => editKey(block.name).slice(EDIT_PREFIX.length));
  return itemAt(blocks, names.indexOf(parseChoice('block', name, names)));
}

export interface CoreOutcome extends Run {
  readonly design: string;
  readonly result: bigint | Point;
}

/** A count is of one visit to the named block, or else of the whole run. */
export function readCore(
  run: CoreOutcome,
  { quantity, details }: Reading,
  records: readonly CostRecord[],
): Figure {
  const ran = run.visits.map(({ block }) => itemAt(run.program.blocks, block));
  const blocks = details.length === 0 ? ran : details.map((name) => findBlock(run, name));
  const cycles = sum(blocks, ({ length }) => length);
  switch (quantity) {
    case 'result':
    case 'x':
    case 'y':
      return readResult(run.result, quantity);
    case 'cycles':
      return simulated(details.length === 0 ? run.cycles : cycles);
    case 'runs':
      return simulated(ran.filter((block) => blocks.includes(block)).length);
    case 'products':
      return simulated(blocks.flatMap(productsOf).length);
    case 'divisions':
      return simulated(blocks.flatMap(({ ops }) => ops).filter(({ op }) => op === 'div').length);
    case 'stages':
      return simulated(sum(blocks, stagesOf));
    case 'use': {
      const busy = sum(blocks, (block) => multiplierUse(block, run.program.machine.muls) * block.length);
      const amount = (100 * busy) / cycles;
      return { amount, text: `${Math.round(amount)} %`, origins: ['simulated'] };
    }
    default: {
      const core = composeCore(records, simulatedUse(run.design, run));
      return costFigure(parseChoice('quantity', quantity, COSTS), core, core?.caveat);
    }
  }
}
