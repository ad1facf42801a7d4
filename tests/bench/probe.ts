// Runs in Chromium, on the shipped models and with the simulator's own recording.
import { readCoreConfig } from '../../web/config/core';
import { coreJob } from '../../web/sim/core/run';
import { startJob } from '../../web/sim/core/workload';
import { ModelStore } from '../../web/sim/models';

const models = new ModelStore(async (file) => (await fetch(`models/${file}`)).arrayBuffer());
let execution;

export async function run(fields) {
  execution = await startJob(coreJob(readCoreConfig(fields)), models);
  const start = performance.now();
  while (!execution.ending) execution.runBlock();
  return { cycles: execution.cycles, ms: performance.now() - start };
}

/** The milliseconds for a whole frame at each of some cycles, scattered over the last run. */
export function seekTimes(count) {
  const goldenRatio = (1 + Math.sqrt(5)) / 2;
  return Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    execution.frame(Math.floor(((index * goldenRatio) % 1) * execution.cycles));
    return performance.now() - start;
  });
}
