// The power trace as a table, with the same values as the Power tab and the exercise draw.
import type { Fields } from '../config/link';
import { readNoise, SECRET_KEY, SEED_KEY } from '../config/power';
import { itemAt } from '../math/lists';
import { openModel } from '../sim/core/workload';
import type { ModelStore } from '../sim/models';
import { withNoise } from '../sim/power/noise';
import { Probe } from '../sim/power/probe';
import { PowerService } from '../sim/power/service';
import { exerciseTarget, type PowerPage } from '../sim/power/target';
import type { Cell, Table } from './csv';
import { type Range, withinRun } from './range';
import { SIMULATORS } from './subject';

interface PowerTable extends Range {
  readonly table: Table;
  readonly cycles: number;
}

function rounded(power: number): number {
  return Math.round(1000 * power) / 1000;
}

/** The trace and nothing else: its blocks, or its counts without the noise, would give the key away. */
async function exerciseTable(
  page: PowerPage,
  fields: Fields,
  range: Range,
  models: ModelStore,
): Promise<PowerTable> {
  const noise = readNoise(fields, SECRET_KEY);
  const { trace } = await new PowerService(models).capture(exerciseTarget(page, fields), noise);
  const { from, to } = withinRun(range, trace.length - 1);
  const rows = Array.from(trace.subarray(from, to + 1), (power, at) => [from + at, rounded(power)]);
  return { table: [['cycle', 'power'], ...rows], from, to, cycles: trace.length };
}

/** A cycle's value is that of the clock edge which ends it, so the run's last cycle has none. */
export async function powerTable(
  page: PowerPage,
  fields: Fields,
  range: Range,
  models: ModelStore,
): Promise<PowerTable> {
  if (SECRET_KEY in fields) return exerciseTable(page, fields, range, models);
  const noise = readNoise(fields, SEED_KEY);
  const { job, visits, cycles } = (await SIMULATORS[page](fields, models)).run;
  const { from, to } = withinRun(range, cycles - 1);
  const toggles = new Probe(await openModel(job, models), job).count(from, to + 1);
  const power = withNoise(toggles, from, noise);

  const table: Cell[][] = [['cycle', 'power', 'toggles', 'block', 'bit_index']];
  for (const { block, start, end, bitIndex } of visits) {
    const { name, role } = itemAt(job.program.blocks, block);
    for (let cycle = Math.max(start, from); cycle < Math.min(end, to + 1); cycle++) {
      const at = cycle - from;
      table.push([cycle, rounded(power[at] ?? 0), toggles[at] ?? 0, name, role === 'loop' ? bitIndex : '']);
    }
  }
  return { table, from, to, cycles };
}
