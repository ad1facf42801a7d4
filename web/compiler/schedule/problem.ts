import { itemAt } from '../../math/lists';
import type { Machine, Operation, OperationKind, UnitKind } from '../types';

export interface Job {
  readonly unit: UnitKind;
  readonly cycles: number;
  /** Always earlier jobs. */
  readonly after: readonly number[];
}

/** A block as a scheduler sees it. Jobs are numbered like the operations. */
export interface Problem {
  readonly jobs: readonly Job[];
  readonly units: Readonly<Record<UnitKind, number>>;
}

const UNIT_OF: Readonly<Record<OperationKind, UnitKind>> = { add: 'add', sub: 'add', mul: 'mul', div: 'div' };

export function problemOf(
  operations: readonly Operation[],
  { muls, mulCycles, divCycles }: Machine,
): Problem {
  const cycles = { add: 1, mul: mulCycles, div: divCycles };
  return {
    jobs: operations.map(({ op, after }) => ({ unit: UNIT_OF[op], cycles: cycles[UNIT_OF[op]], after })),
    units: { add: 1, mul: muls, div: 1 },
  };
}

/** The last finish. */
export function makespan({ jobs }: Problem, starts: readonly number[]): number {
  return Math.max(0, ...jobs.map(({ cycles }, id) => itemAt(starts, id) + cycles));
}

/** For each job, its start if units were unlimited. */
export function earliestStarts({ jobs }: Problem): number[] {
  const starts: number[] = [];
  for (const { after } of jobs)
    starts.push(Math.max(0, ...after.map((id) => itemAt(starts, id) + itemAt(jobs, id).cycles)));
  return starts;
}

/** For each job, the longest chain from its start to the block's end. */
export function chainLengths({ jobs }: Problem): number[] {
  const lengths = jobs.map(({ cycles }) => cycles);
  for (let id = jobs.length - 1; id >= 0; id--) {
    for (const before of itemAt(jobs, id).after) {
      lengths[before] = Math.max(itemAt(lengths, before), itemAt(jobs, before).cycles + itemAt(lengths, id));
    }
  }
  return lengths;
}

export function longestChain(problem: Problem): number[] {
  const lengths = chainLengths(problem);
  const chain: number[] = [];
  let id = lengths.indexOf(Math.max(...lengths));
  while (id >= 0) {
    const current = id;
    const rest = itemAt(lengths, id) - itemAt(problem.jobs, id).cycles;
    chain.push(id);
    id = problem.jobs.findIndex(({ after }, next) => after.includes(current) && lengths[next] === rest);
  }
  return chain;
}
