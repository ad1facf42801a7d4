import { greatest, sum } from 'd3-array';
import { productsOf, stagesOf } from '../compiler/figures';
import type { CompiledBlock, ScheduledOperation, UnitKind } from '../compiler/types';
import { countText, quantity } from '../config/numberText';
import { itemAt } from '../math/lists';
import type { Figures } from '../sim/survey/measure';
import { prettyName } from './names';

/** A saving smaller than this share counts as none. */
const SLIGHT = 0.02;

const endOf = ({ start, cycles }: ScheduledOperation): number => start + cycles;
const kindOf = ({ op }: ScheduledOperation): UnitKind => (op === 'sub' ? 'add' : op);

/** Walks back from the last operation, noting each kind of unit that was busy when operands were ready. */
function unitsWaitedFor({ ops }: CompiledBlock): Set<UnitKind> {
  const kinds = new Set<UnitKind>();
  let op = greatest(ops, endOf);
  while (op) {
    const { start, after } = op;
    const kind = kindOf(op);
    const justDone = ops.filter((other) => endOf(other) === start);
    const operand = justDone.find(({ id }) => after.includes(id));
    op = operand ?? justDone.find((other) => kindOf(other) === kind);
    if (op && !operand) kinds.add(kind);
  }
  return kinds;
}

function limitOf(block: CompiledBlock): string {
  const chain = block.longestChain.map((id) => itemAt(block.ops, id));
  const chainCycles = sum(chain, ({ cycles }) => cycles);
  const names = chain.map(({ dest }) => prettyName(dest)).join(' → ');
  const opening = `${block.title} takes ${quantity(block.length, 'cycle')}.`;
  if (block.length === chainCycles)
    return `${opening} That is its longest chain, which no multiplier can shorten: ${names}.`;
  const waits: Record<UnitKind, string> = {
    add: 'the single adder',
    div: 'the single divider',
    mul: `a free multiplier (${quantity(productsOf(block).length, 'product')} in ${quantity(stagesOf(block), 'whole stage')})`,
  };
  const causes = [...unitsWaitedFor(block)].map((kind) => waits[kind]);
  if (block.length > block.cycles) causes.push('the test that chooses the next block');
  const rest = causes.length > 0 ? ` The rest is spent waiting for ${causes.join(' and ')}.` : '';
  return `${opening} Its longest chain needs ${countText(chainCycles)}: ${names}.${rest}`;
}

export interface Plateau {
  readonly headline: string;
  readonly reasons: readonly string[];
}

/** Where more multipliers stop helping, and why. `runs[i]` had i + 1 of them. */
export function explainPlateau(runs: readonly Figures[]): Plateau {
  const fewest = Math.min(...runs.map(({ cycles }) => cycles));
  const enough = runs.findIndex(({ cycles }) => cycles * (1 - SLIGHT) < fewest) + 1;
  const count = quantity(enough, 'multiplier');
  const saving = itemAt(runs, enough - 1).cycles === fewest ? 'nothing' : `less than ${100 * SLIGHT} %`;
  const flatSteps = runs
    .slice(1, enough)
    .flatMap(({ perBit }, i) =>
      perBit.stages === itemAt(runs, i).perBit.stages
        ? [`Products run in whole stages, and ${i + 2} multipliers need as many stages as ${i + 1}.`]
        : [],
    );
  const blocks = itemAt(runs, runs.length - 1).loop.filter(({ ops }) => ops.length > 0);
  const lead =
    enough === runs.length
      ? `The cycles are still falling at ${count}.`
      : `Beyond ${count}, more save ${saving}.`;
  return blocks.length === 0
    ? { headline: `${lead} This k never enters the loop.`, reasons: [] }
    : { headline: `${lead} Even with ${runs.length}:`, reasons: [...blocks.map(limitOf), ...flatSteps] };
}
