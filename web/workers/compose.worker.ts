import { expose } from 'comlink';
import type { CostRecord } from '../catalog/records';
import type { SchedulerName } from '../compiler/types';
import { type Check, checkWholeCores, composeBatch, type Composition } from '../results/compose';
import type { CoreSpec } from '../results/cores';
import { downloadedModels } from '../sim/download';

export interface Composer {
  load(records: readonly CostRecord[]): void;
  compose(specs: readonly [CoreSpec, ...CoreSpec[]], schedule: SchedulerName): Composition[];
  check(): Promise<Check[]>;
}

let records: readonly CostRecord[] = [];

expose({
  load: (given) => void (records = given),
  compose: (specs, schedule) => composeBatch(records, specs, schedule),
  check: () => checkWholeCores(records, downloadedModels()),
} satisfies Composer);
