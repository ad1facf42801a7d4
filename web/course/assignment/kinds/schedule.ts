// The schedule challenge on one block. The student's ID draws the block and the number of multipliers.
import { max } from 'd3-array';
import * as z from 'zod/mini';
import { multipliersOf } from '../../../compiler/machine';
import { editKey, editOf, serialPlacement } from '../../../compiler/schedule/edits';
import { pullLeft } from '../../../compiler/schedule/moves';
import { makespan, problemOf } from '../../../compiler/schedule/problem';
import type { CompiledBlock, CompiledProgram } from '../../../compiler/types';
import { editFields } from '../../../config/edits';
import { parseChoice } from '../../../config/fields';
import { PAGE_TITLES } from '../../../config/link';
import { quantity } from '../../../config/numberText';
import { indices, itemAt } from '../../../math/lists';
import { orProblem, Refusal } from '../../../math/refusal';
import type { Job } from '../../../sim/core/job';
import type { ExecutedOperation } from '../../../sim/core/types';
import { openModel } from '../../../sim/core/workload';
import type { ModelStore } from '../../../sim/models';
import { equationOf } from '../../../trace/names';
import type { Source } from '../../worksheet/options';
import { blockRunner, jobOf, operationTexts, setBlocksOf, unitsText } from '../../worksheet/scheduleSheets';
import type { Kind } from '../kind';
import { list, wholeBlank } from '../quiz/question';
import { el } from '../quiz/xml';

export const SCHEDULE_PAGES = ['core', 'exponent', 'formula'] as const;

const settings = z.object({
  page: z.enum(SCHEDULE_PAGES),
  fields: z.record(z.string(), z.string()),
  /** Without it, any block of the loop may be drawn. */
  block: z.optional(z.string()),
  /** Whether a student may draw fewer multipliers than `fields` has, down to two. */
  variesMuls: z.boolean(),
});
export type ScheduleSettings = z.infer<typeof settings>;

export interface ScheduleSheet {
  readonly source: Source;
  readonly block: string;
  readonly title: string;
  readonly units: string;
  readonly hasPorts: boolean;
  readonly operations: readonly string[];
  /** Where the challenge starts: one operation at a time, as `edit.BLOCK` holds it. */
  readonly serial: string;
  /** For the builder: the blocks to choose from, and how many variants there are. */
  readonly blocks: readonly string[];
  readonly variants: number;
}

interface Challenge {
  readonly source: Source;
  readonly job: Job;
  /** With the scheduler's best. */
  readonly block: CompiledBlock;
  /** What “Pull left” alone reaches, which earns nothing. */
  readonly baseline: number;
}

function challengesOf({ page, fields, block: wanted, variesMuls }: ScheduleSettings): Challenge[] {
  const whole = jobOf(page, { ...fields, schedule: 'best' });
  const names = setBlocksOf(page, whole);
  const chosen = wanted === undefined ? names : [parseChoice('block', wanted, names)];
  const most = multipliersOf(whole.program.machine).count;
  const challenges = indices(variesMuls ? Math.max(1, most - 1) : 1).flatMap((fewer) => {
    const source = { page, fields: { ...fields, schedule: 'best', muls: String(most - fewer) } };
    const job = jobOf(page, source.fields);
    return job.program.blocks
      .filter(({ name }) => chosen.includes(name))
      .map((block) => {
        const problem = problemOf(block.ops, job.program.machine);
        const { starts } = pullLeft({ problem, placement: serialPlacement(problem) });
        return { source, job, block, baseline: makespan(problem, starts) };
      });
  });
  const worthwhile = challenges.filter(({ block, baseline }) => block.cycles < baseline);
  if (worthwhile.length > 0) return worthwhile;
  throw new Refusal(
    'muls',
    '“Pull left” alone solves this. Choose more multipliers, or another program or block.',
  );
}

function sheetOf(challenges: readonly Challenge[], seed: number): ScheduleSheet {
  const { source, job, block } = itemAt(challenges, seed % challenges.length);
  const { machine } = job.program;
  const serial = editOf(serialPlacement(problemOf(block.ops, machine)));
  return {
    source,
    block: block.name,
    title: block.title,
    units: unitsText(machine, block),
    hasPorts: machine.kind === 'lean',
    operations: block.ops.map((op) => equationOf(block, op)),
    serial: editFields({ serial }).serial ?? '',
    blocks: setBlocksOf(source.page, job),
    variants: challenges.length,
  };
}

/** A student's schedule as the core ran it. */
export interface ScheduleRun {
  /** Its one block has no bound, no score and no longest chain. */
  readonly program: CompiledProgram;
  readonly operations: readonly ExecutedOperation[];
  readonly cycles: number;
}

function editedJob({ source: { page, fields }, block }: ScheduleSheet, edit: string): Job {
  return jobOf(page, { ...fields, [editKey(block)]: edit });
}

/** Refuses a schedule that is not legal. */
export async function runSchedule(
  sheet: ScheduleSheet,
  edit: string,
  models: ModelStore,
): Promise<ScheduleRun> {
  const job = editedJob(sheet, edit);
  const { blocks } = job.program;
  const block = itemAt(
    blocks,
    blocks.findIndex(({ name }) => name === sheet.block),
  );
  // Timing does not depend on the values, so every variable holds 1.
  const variables = block.ops
    .flatMap(({ left, right }) => [left, right])
    .filter((each) => typeof each === 'string');
  const operations = blockRunner(
    await openModel(job, models),
    job,
    block,
  )(new Map(variables.map((name) => [name, 1n])));
  const unscored = { ...block, par: undefined, lowerBound: 0, optimal: false, longestChain: [] };
  return {
    program: { ...job.program, blocks: [unscored] },
    operations,
    cycles: max(operations, ({ end }) => end) ?? 0,
  };
}

export const PORTS_RULE =
  'All units share two ports. An operation has the read port for the two cycles before it starts, and the write port in the cycle in which it ends. Its result can be read from the next cycle on.';

export const schedule: Kind<ScheduleSettings, undefined, ScheduleSheet> = {
  title: 'Schedule challenge',
  settings,
  key: z.optional(z.never()),

  subject({ page, fields: { coords, method }, block }) {
    const program = (page === 'core' ? coords : method) ?? `${PAGE_TITLES[page]} page`;
    return `${program}, ${block ?? 'a block of the loop'}`;
  },

  variant: (given, seed) => Promise.resolve(sheetOf(challengesOf(given), seed)),

  async mark({ settings: given, seed }, { schedule: edit = '' }, { models }) {
    const challenges = challengesOf(given);
    const { source, block, baseline } = itemAt(challenges, seed % challenges.length);
    const sheet = sheetOf(challenges, seed);
    const subject = `${block.title} on ${quantity(Number(source.fields.muls), 'multiplier')}`;
    const best = `The ${block.optimal ? 'optimum' : 'best found'} is ${block.cycles}, and “Pull left” alone gives ${baseline}.`;
    const job = orProblem(() => editedJob(sheet, edit));
    if ('message' in job) {
      // The page allows only legal moves, so this was made for another variant, or by hand.
      const detail = `${subject}: ${job.message.replace(/ Mend edit\..*/, '')}`;
      return { share: 0, detail, warning: 'The schedule does not fit this ID’s variant.' };
    }
    const { cycles } = await runSchedule(sheet, edit, models);
    const share = Math.max(0, Math.min(1, (baseline - cycles) / (baseline - block.cycles)));
    return { share, detail: `${subject} in ${quantity(cycles, 'cycle')}. ${best}` };
  },

  /** A platform cannot judge a schedule, so it asks for the least number of cycles, where that is proved. */
  quiz({ settings: given, seed }) {
    const proved = challengesOf(given).filter(({ block }) => block.optimal);
    if (proved.length === 0) return Promise.resolve(undefined);
    const { title, units, hasPorts } = sheetOf(proved, seed);
    const { block } = itemAt(proved, seed % proved.length);
    const rule = hasPorts
      ? PORTS_RULE
      : 'An operation may start in the cycle in which its last operand ends.';
    return Promise.resolve({
      body: [
        el('p', {}, `The block “${title}” runs on ${units}. A unit does one operation at a time. ${rule}`),
        list(
          'ul',
          operationTexts(block).map((text, id) => `#${id} = ${text}`),
        ),
        el(
          'p',
          {},
          el(
            'strong',
            {},
            'The block starts in cycle 0. What is the earliest cycle in which its last operation can end?',
          ),
        ),
      ],
      blank: wholeBlank(BigInt(block.cycles), 'dec'),
    });
  },
};
