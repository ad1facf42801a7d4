import type { CostRecord } from '../../catalog/records';
import type { Evaluate } from '../../course/marking';
import { loadRecords } from '../cost/useRecords';
import { startWorker } from '../../workers/start';

// It is never ended, so that the steps of a lesson share the runs that it keeps.
const evaluator = startWorker('figures', new AbortController().signal);

async function costRecords(): Promise<readonly CostRecord[]> {
  const { records, failure } = await loadRecords();
  if (records === undefined) throw new Error(failure);
  return records;
}

export const evaluate: Evaluate = (expression) => evaluator.evaluate(expression, costRecords);
