import { findDesign } from '../../catalog/designs';
import { FORMULA_BLOCK } from '../../compiler/formula/block';
import { parametersOf } from '../../compiler/formula/parameters';
import { constantOf, R_SQUARED } from '../../compiler/graph';
import type { CompiledBlock } from '../../compiler/types';
import { readCoreConfig } from '../../config/core';
import { readExponentConfig } from '../../config/exponent';
import { type Fields, parseChoice } from '../../config/fields';
import { readFormulaConfig } from '../../config/formula';
import { bitLength, gcd } from '../../math/field';
import { indices, itemAt } from '../../math/lists';
import { type Job, montgomeryFactor } from '../../sim/core/job';
import { coreJob } from '../../sim/core/run';
import { EXPONENTIATION } from '../../sim/exponent/run';
import { FORMULA } from '../../sim/formula/run';
import type { Model } from '../../sim/model';
import type { ModelStore } from '../../sim/models';
import { arithmeticText, inputTexts, operationTexts, unitsText } from './blockWords';
import { dealer, distinctTuples } from './draws';
import { gridShape } from './gridShape';
import type { Order } from './link';
import { soloRunner } from './soloBlock';
import type { Source } from './source';
import type { Deck, ScheduleVariant } from './types';

/** Longer values are no exercise for paper, even with a calculator. */
const MOST_VALUE_BITS = 32;

function jobOf(page: Source['page'], fields: Fields): Job {
  if (page === 'core') return coreJob(readCoreConfig(fields));
  return page === 'exponent'
    ? EXPONENTIATION.job(readExponentConfig(fields))
    : FORMULA.job(readFormulaConfig(fields));
}

/** The variables that are the same on every sheet, as the registers hold them. */
function constantsOf({ page, fields }: Source, job: Job, names: readonly string[]): Map<string, bigint> {
  const parameters = page === 'core' ? parametersOf(readCoreConfig(fields).curve) : undefined;
  const factor = montgomeryFactor(job.design, job.p);
  return new Map(
    names.flatMap((name) => {
      const plain = name === R_SQUARED ? factor : (constantOf(name) ?? parameters?.get(name));
      return plain === undefined ? [] : [[name, (plain * factor) % job.p] as const];
    }),
  );
}

function blockDealer({ source, seed }: Order, model: Model, job: Job, block: CompiledBlock): Deck['next'] {
  const { p, design, program } = job;
  const read = block.ops.flatMap(({ left, right }) => [left, right]);
  const names = [...new Set(read.filter((value) => typeof value === 'string'))].sort();
  const constants = constantsOf(source, job, names);
  const free = names.filter((name) => !constants.has(name));
  const hasValues = bitLength(p) <= MOST_VALUE_BITS;
  const run = soloRunner(model, job, block);
  const common = {
    subject: `${block.title} on ${findDesign(design).title}`,
    units: unitsText(program.machine, block),
    arithmetic: hasValues ? arithmeticText(job) : undefined,
    operations: operationTexts(block),
    grid: gridShape(block, program.machine),
  };

  const tuples = distinctTuples(`${seed}:${block.name}:${program.machine.muls}`, p, free.length);
  const next = dealer(tuples, (tuple): ScheduleVariant | undefined => {
    const inputs = new Map([...free.map((name, at) => [name, itemAt(tuple, at)] as const), ...constants]);
    const executed = run(inputs);
    if (hasValues && executed.some(({ unit, right }) => unit === 'div' && gcd(right, p) !== 1n))
      return undefined;
    return {
      kind: 'schedule',
      sheet: { ...common, givens: hasValues ? inputTexts(inputs) : [] },
      key: {
        operations: executed.map(({ unit, start, end, result }) => ({
          unit,
          start,
          end,
          value: String(result),
        })),
        cycles: Math.max(...executed.map(({ end }) => end)),
        lowerBound: block.lowerBound,
        isLazy: program.machine.domain === 'lazy',
      },
    };
  });
  let last: ScheduleVariant | undefined;
  // Without values to carry, one run serves every sheet of this block.
  return () => (last = hasValues || !last ? next() : last);
}

/** The blocks take turns, and after each round the multiplier count steps down. */
export async function scheduleDeck(order: Order, models: ModelStore): Promise<Deck> {
  const { page, fields } = order.source;
  const whole = jobOf(page, fields);
  const bits = bitLength(whole.p);
  const isSet = ({ name, role }: CompiledBlock): boolean =>
    page === 'formula' ? name === FORMULA_BLOCK : role === 'loop';
  const blocks = whole.program.blocks
    .filter((block) => isSet(block) && block.ops.length > 0)
    .map(({ name }) => name);
  const chosen = order.block === undefined ? blocks : [parseChoice('block', order.block, blocks)];
  const { muls } = whole.program.machine;
  const model = await models.open('core', whole.design, bits);

  const dealers = indices(order.variesMuls ? muls : 1).flatMap((fewer) => {
    const job = jobOf(page, { ...fields, muls: String(muls - fewer) });
    return job.program.blocks
      .filter(({ name }) => chosen.includes(name))
      .map((block) => blockDealer(order, model, job, block));
  });
  let turn = 0;
  return { bits, blocks, next: () => itemAt(dealers, turn++ % dealers.length)() };
}
