// A multiplier to write in Verilog, within limits on its cycles and LUTs. Every student has the same task.
import * as z from 'zod/mini';
import { type Fields, listAll } from '../../../config/fields';
import { formatNumber } from '../../../config/numbers';
import { countText, quantity } from '../../../config/numberText';
import { fieldsOfFile, MOST_CYCLES, readOwnDesign } from '../../../config/ownDesign';
import { problemOf } from '../../../math/refusal';
import type { Yosys } from '../../../netlist/yosys';
import type { Failure } from '../../../sim/own/failure';
import type { Kind, Mark } from '../kind';

/** Beyond this, mapping a whole class takes hours. */
export const BITS_RANGE = [4, 64] as const;
export const MOST_LUTS = 100_000;

const settings = z.object({
  job: z.enum(['plain', 'montgomery']),
  bits: z.int().check(z.gte(BITS_RANGE[0]), z.lte(BITS_RANGE[1])),
  cycles: z.optional(z.int().check(z.gte(1), z.lte(MOST_CYCLES))),
  luts: z.optional(z.int().check(z.gte(1), z.lte(MOST_LUTS))),
});
export type MultiplierSettings = z.infer<typeof settings>;

export function taskOf({ job, bits, cycles, luts }: MultiplierSettings): string {
  const product = job === 'plain' ? 'x·y mod p' : `x·y/R mod p, with R = 2^${bits}`;
  const limits = [
    ...(cycles === undefined ? [] : [`take at most ${quantity(cycles, 'cycle')} from start to done`]),
    ...(luts === undefined
      ? []
      : [`map to at most ${quantity(luts, 'LUT')} of an ECP5, with no DSP or RAM block`]),
  ];
  const worth =
    limits.length === 0
      ? ''
      : ` That earns half of the points. For the rest, it must also ${listAll(limits)}.`;
  return `Write a multiplier that gives ${product}, for any odd p of up to ${bits} bits and any x and y below p.${worth}`;
}

/** The Multiplier page's keys for an answer. What the task fixes is neither guessed nor the student's to choose. */
export function answerFields({ job }: MultiplierSettings, file: string): Fields {
  return {
    ...fieldsOfFile(file),
    operator: 'multiply',
    rBits: job === 'plain' ? '0' : 'n',
    moduli: 'odd',
    below: 'p',
  };
}

function failureText({ trial: { p, x, y }, got, want, message }: Failure): string {
  const outcome =
    got === undefined ? 'does not finish' : `gives ${formatNumber(got)} for ${formatNumber(want)}`;
  return `With p = ${formatNumber(p)}, x = ${formatNumber(x)} and y = ${formatNumber(y)} it ${outcome}. ${message}`;
}

async function judge(given: MultiplierSettings, file: string, yosys: Yosys): Promise<Mark> {
  const [{ openDesign }, { judgeDesign }, { mapForEcp5 }] = await Promise.all([
    import('../../../sim/own/open'),
    import('../../../sim/own/verdict'),
    import('../../../sim/own/cost'),
  ]);
  const design = await openDesign(readOwnDesign(answerFields(given, file)), yosys, given.bits);
  const { bits } = design.connection;
  if (bits !== given.bits)
    return { share: 0, detail: `It takes operands of ${bits} bits, and the task has ${given.bits}.` };
  const { failure, latency } = await judgeDesign(design, () => Promise.resolve(yosys));
  if (failure || !latency) return { share: 0, detail: failure ? failureText(failure) : 'It never finishes.' };

  const met: boolean[] = [];
  let detail = `It passes every test, in at most ${quantity(latency.max, 'cycle')}`;
  if (given.cycles !== undefined) {
    met.push(latency.max <= given.cycles);
    detail += ` (the limit is ${countText(given.cycles)})`;
  }
  let warning: string | undefined;
  if (given.luts !== undefined) {
    try {
      const { luts, dsps, blockRams } = await mapForEcp5(design, yosys);
      met.push(luts <= given.luts && dsps + blockRams === 0);
      const blocks = dsps + blockRams > 0 ? ', with DSP or RAM blocks' : '';
      detail += `, and maps to ${quantity(luts, 'LUT')} (the limit is ${countText(given.luts)})${blocks}`;
    } catch (error) {
      met.push(false);
      warning = `The design is right, but its LUTs are not known. ${problemOf(error).message}`;
    }
  }
  const share = met.length === 0 ? 1 : (1 + met.filter(Boolean).length / met.length) / 2;
  return { share, detail: `${detail}.`, warning };
}

export const multiplier: Kind<MultiplierSettings, undefined, MultiplierSettings> = {
  title: 'Multiplier in Verilog',
  settings,
  key: z.optional(z.never()),

  subject: ({ job, bits }) => `${job === 'plain' ? 'a plain' : 'a Montgomery'} product, on ${bits} bits`,

  variant: (given) => Promise.resolve(given),

  async mark({ settings: given }, { verilog = '' }, services) {
    // A Yosys that cannot be had is no student's fault.
    const yosys = services.yosys ?? (await services.models.yosys());
    try {
      return await judge(given, verilog, yosys);
    } catch (error) {
      const { message, place } = problemOf(error);
      const detail = `The design cannot be run. ${place ? `Line ${place.line}: ` : ''}${message}`;
      return { share: 0, detail, warning: detail };
    }
  },
};
