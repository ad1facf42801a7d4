import { least } from 'd3-array';
import type { CompiledBlock, ScheduledOperation, UnitName } from '../../compiler/types';
import type { CoreFrame, CoreRun, ExecutedOperation } from '../../sim/core/types';
import { equationOf, OPERATION_SIGNS, prettyName } from '../../views/names';
import { quantity } from '../controls/numberText';
import { type Moment, momentAt } from './moment';

/** Words and values, kept apart so that the page can show a value in any base. */
export type Phrase = readonly (string | bigint)[];

type Step = ExecutedOperation & { readonly source: ScheduledOperation };

/** Any more clauses would not fit on two lines. */
const MOST_CLAUSES = 2;

function inWords(count: number): string {
  return ['no', 'one', 'two', 'three', 'four', 'five', 'six'][count] ?? String(count);
}

function unitWords(unit: UnitName): string {
  if (unit === 'add') return 'the adder';
  return unit === 'div' ? 'the divider' : unit;
}

function withValues(block: CompiledBlock, { source, left, right }: Step): Phrase {
  return [`${equationOf(block, source)} = `, left, ` ${OPERATION_SIGNS[source.op]} `, right];
}

function starts(block: CompiledBlock, step: Step): Phrase {
  if (step.unit === 'add') return ['the adder computes ', ...withValues(block, step), ' ≡ ', step.result];
  return [`${unitWords(step.unit)} starts `, ...withValues(block, step)];
}

function delivers({ unit, source, result }: Step): Phrase {
  return [`${unitWords(unit)} delivers ${prettyName(source.dest)} = `, result];
}

function works(block: CompiledBlock, step: Step, cycle: number): Phrase {
  const wait = quantity(step.end - cycle, 'cycle');
  return [
    `${unitWords(step.unit)} is working on `,
    ...withValues(block, step),
    `, which is ready in ${wait}`,
  ];
}

function busyMultipliers(busy: number, muls: number): Phrase[] {
  if (busy < 2) return [];
  if (busy < muls) return [[`${inWords(busy)} of the ${inWords(muls)} multipliers are busy`]];
  return [[muls === 2 ? 'both multipliers are busy' : `all ${inWords(muls)} multipliers are busy`]];
}

function clauses(run: CoreRun, { cycle, operations }: CoreFrame, { block, visit }: Moment): Phrase[] {
  const steps = operations.flatMap((operation) => {
    const source = block.ops[operation.id];
    return source === undefined ? [] : [{ ...operation, source }];
  });
  const starting = steps.filter(({ start }) => start === cycle);
  const delivered = steps.filter(({ end, unit }) => end === cycle && unit !== 'add').map(delivers);
  if (starting.length > 0) {
    const told = starting.slice(0, MOST_CLAUSES).map((step) => starts(block, step));
    const others = starting.slice(MOST_CLAUSES).map(({ unit }) => unitWords(unit));
    if (others.length > 0)
      return [...told, [`${others.join(', ')} ${others.length > 1 ? 'start' : 'starts'} too`]];
    return [...delivered.slice(0, MOST_CLAUSES - told.length), ...told];
  }

  const running = steps.filter(({ start, end }) => start < cycle && cycle < end);
  const soonest = least(running, ({ end }) => end);
  if (soonest !== undefined) {
    const busy = busyMultipliers(
      running.filter(({ source }) => source.op === 'mul').length,
      run.program.machine.muls,
    );
    return [...(delivered.length > 0 ? delivered.slice(0, 1) : busy), works(block, soonest, cycle)];
  }

  const exit = block.exits[visit.exit];
  const found =
    exit === undefined || exit.when.length === 0 ? '' : `finds ${prettyName(exit.when.join(', '))} and `;
  const next = typeof exit?.to === 'number' ? run.program.blocks[exit.to] : undefined;
  return [
    ...delivered.slice(0, 1),
    [`the core ${found}${next === undefined ? 'stops' : `goes on to “${next.name}”`}`],
  ];
}

/** One sentence on what the core does in a frame's cycle. */
export function describeCycle(run: CoreRun, frame: CoreFrame): Phrase {
  const moment = momentAt(run, frame.cycle);
  if (moment.isEnd) {
    const { result } = run;
    const point =
      result === 'infinity' ? ['is the point at infinity.'] : ['= (', result.x, ', ', result.y, ').'];
    return [`The core has stopped after ${quantity(run.cycles, 'cycle')}: k·P `, ...point];
  }
  const { block, visit } = moment;
  const heading = block.role === 'loop' ? `${block.title}, bit ${visit.bitIndex}` : block.title;
  return [
    `${heading}: `,
    ...clauses(run, frame, moment).flatMap((clause, i) => (i > 0 ? ['; ', ...clause] : clause)),
    '.',
  ];
}
