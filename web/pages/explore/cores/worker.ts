import { expose } from 'comlink';
import type { CostRecord } from '../../../catalog/records';
import { downloadedModels } from '../../../sim/download';
import { checkWholeCores } from './check';
import type { Composer } from './client';
import { composeBatch } from './compose';

let records: readonly CostRecord[] = [];

expose({
  load: (given) => void (records = given),
  compose: (specs, schedule) => composeBatch(records, specs, schedule),
  check: () => checkWholeCores(records, downloadedModels()),
} satisfies Composer);
