import { least, sum } from 'd3-array';
import { multipliersOf } from '../compiler/machine';
import type { CompiledBlock, Machine, ScheduledOperation, UnitName } from '../compiler/types';
import { quantity } from '../config/numberText';
import type { CoreFrame, ExecutedOperation, Run } from '../sim/core/types';
import { type Moment, momentAt } from './moment';
import { equationOf, OPERATION_SIGNS, prettyName } from './names';

/** Words and values, kept apart so that the page can show a value in any base. */
export type Phrase = readonly (string | bigint)[];

type Step = ExecutedOperation & { readonly source: ScheduledOperation; readonly scaling: string };

/** The most characters that a value takes in a sentence. */
export const VALUE_LENGTH = 11;

/** About what two lines hold on a laptop. */
const SENTENCE_LENGTH = 150;

/** What follows x·y where the unit gives x·y/R. */
export function scalingOf({ field: { domain } }: Machine, { op }: ScheduledOperation): string {
  return op === 'mul' && domain !== 'plain' ? ' / R' : '';
}

function inWords(count: number): string {
  return ['no', 'one', 'two', 'three', 'four', 'five', 'six'][count] ?? String(count);
}

function unitWords(unit: UnitName): string {
  if (unit === 'add') return 'the adder';
  return unit === 'div' ? 'the divider' : unit;
}

function withValues(block: CompiledBlock, { source, left, right, scaling }: Step): Phrase {
  return [
    `${equationOf(block, source)}${scaling} = `,
    left,
    ` ${OPERATION_SIGNS[source.op]} `,
    right,
    scaling,
  ];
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

/** Gives the values of no more than `most` operations. */
function clauses(
  run: Run,
  { cycle, operations }: CoreFrame,
  { block, visit }: Moment,
  most: number,
): Phrase[] {
  const steps = operations.flatMap((operation) => {
    const source = block.ops[operation.id];
    return source === undefined
      ? []
      : [{ ...operation, source, scaling: scalingOf(run.program.machine, source) }];
  });
  const starting = steps.filter(({ start }) => start === cycle);
  const delivered = steps.filter(({ end, unit }) => end === cycle && unit !== 'add').map(delivers);
  if (starting.length > 0) {
    const told = starting.slice(0, most).map((step) => starts(block, step));
    const others = starting.slice(most).map(({ unit }) => unitWords(unit));
    if (others.length > 0)
      return [...told, [`${others.join(', ')} ${others.length > 1 ? 'start' : 'starts'} too`]];
    return [...delivered.slice(0, most - told.length), ...told];
  }

  const running = steps.filter(({ start, end }) => start < cycle && cycle < end);
  const soonest = least(running, ({ end }) => end);
  if (soonest !== undefined) {
    const busy = busyMultipliers(
      running.filter(({ source }) => source.op === 'mul').length,
      multipliersOf(run.program.machine).count,
    );
    return [
      ...(delivered.length > 0 && most > 1 ? delivered.slice(0, 1) : busy),
      works(block, soonest, cycle),
    ];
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

/** One sentence on what the core does in a frame's cycle. The outcome is told in the last. */
export function describeCycle(run: Run, frame: CoreFrame, outcome: Phrase): Phrase {
  const moment = momentAt(run, frame.cycle);
  if (moment.isEnd) return [`The core has stopped after ${quantity(run.cycles, 'cycle')}: `, ...outcome, '.'];
  const { block, visit } = moment;
  const heading = block.role === 'loop' ? `${block.title}, bit ${visit.bitIndex}` : block.title;
  const sentence = (most: number): Phrase => [
    `${heading}: `,
    ...clauses(run, frame, moment, most).flatMap((clause, i) => (i > 0 ? ['; ', ...clause] : clause)),
    '.',
  ];
  const full = sentence(2);
  const length = sum(full, (part) =>
    typeof part === 'string' ? part.length : Math.min(String(part).length, VALUE_LENGTH),
  );
  return length <= SENTENCE_LENGTH ? full : sentence(1);
}
