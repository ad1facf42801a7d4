import { least } from 'd3-array';
import { MAX_MULTIPLIERS } from '../../catalog/hardware';
import { penalty } from '../../catalog/metrics';
import { unitAt } from '../../catalog/parts';
import type { CostRecord } from '../../catalog/records';
import { composeCore } from '../../compiler/cost';
import { multipliersOf } from '../../compiler/machine';
import type { CompiledProgram } from '../../compiler/types';
import { quote } from '../../config/fields';
import { asText, codec, count, keyTable } from '../../config/keys';
import { bitLength } from '../../math/field';
import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { simulatedUse } from '../../sim/core/plan';
import type { Run } from '../../sim/core/types';
import type { LaneRun } from '../../views/laneLayout';

const MOST_LATENCY = 10_000;

function parseDecimal(field: string, text: string, least: number, most: number): number {
  const value = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const nearest = Number.isNaN(value) ? undefined : String(value < least ? least : most);
  throw new Refusal(field, `${field} must be from ${least} to ${most}, not ${quote(text)}.`, nearest);
}

/** The figures of the multiplier on paper, and the count whose schedule is on show. */
export const FIGURE_KEYS = keyTable({
  latency: ['Latency, cycles', count(1, MOST_LATENCY), 'field'],
  area: ['Area, mm²', codec((name, given) => parseDecimal(name, given, 0.0001, 1000)), 'field'],
  mhz: ['Clock, MHz', codec((name, given) => parseDecimal(name, given, 0.1, 10_000)), 'field'],
  count: ['Multipliers', count(1, MAX_MULTIPLIERS)],
});

export const WHAT_IF_KEYS = asText(FIGURE_KEYS);

/** A multiplier that exists only on paper. Its area is in µm². */
export interface Supposed {
  readonly area?: number;
  readonly mhz?: number;
}

export interface Estimate {
  readonly muls: number;
  readonly timing: LaneRun;
  readonly cost: CostRecord & { readonly cycles: number };
  /** The part that sets the clock. Absent where the cost is of the multipliers alone. */
  readonly slowest?: string;
  readonly caveat?: string;
}

const DESIGN = 'supposed';
const TARGET = 'asic';

/** Which blocks run depends on the numbers and not on the timing, so the simulated run's order holds. */
export function retimed({ visits }: Run, program: CompiledProgram): LaneRun {
  let end = 0;
  return {
    program,
    visits: visits.map((visit) => {
      const start = end;
      end += itemAt(program.blocks, visit.block).length;
      return { ...visit, start, end };
    }),
  };
}

/** The run on each program, with the supposed multiplier among the synthesised parts where there are any. */
export function estimate(
  records: readonly CostRecord[],
  run: Run,
  programs: readonly CompiledProgram[],
  { area, mhz }: Supposed,
): Estimate[] {
  const bits = bitLength(run.p);
  const own = {
    kind: 'multiplier',
    design: DESIGN,
    target: TARGET,
    origin: 'synthesised',
    areaUnit: 'µm²',
    bits,
    area,
    mhz,
  } as const;
  const size = unitAt(records, { design: 'add-sub', bits, target: TARGET })?.bits ?? bits;
  const parts = [...records, { ...own, bits: size }];
  return programs.map((program) => {
    const muls = multipliersOf(program.machine).count;
    const timing = retimed(run, program);
    const use = { ...simulatedUse(DESIGN, run), program };
    const core = area === undefined ? undefined : composeCore(parts, use);
    const alone = { ...own, area: area && muls * area, cycles: timing.visits.at(-1)?.end ?? 0 };
    return { muls, timing, cost: core ?? alone, slowest: core?.slowest, caveat: core?.caveat };
  });
}

/** The fewest multipliers with the least area × time, if that is known, and with the fewest cycles. */
export function bestOf(estimates: readonly Estimate[]): { thriftiest?: Estimate; quickest?: Estimate } {
  // With no other part to share, one multiplier would always win, so only whole cores are ranked.
  const priced = estimates.filter(({ slowest }) => slowest !== undefined);
  return {
    // Rounded, so that an exact tie is not broken by floating point.
    thriftiest: least(priced, ({ cost }) => Number(penalty('area-time', cost).toPrecision(9))),
    quickest: least(estimates, ({ cost }) => cost.cycles),
  };
}
