import { findPowerMethod, POWER } from '../../catalog/exponentiation';
import { asTyped } from '../../catalog/methods/scalar';
import type { ExponentConfig } from '../../config/exponent';
import { modPow } from '../../math/field';
import { prepareJob } from '../core/job';
import type { Run } from '../core/types';
import { runOf, type Workload } from '../core/workload';

export interface ExponentRun extends Run {
  /** Read from the core's registers. */
  readonly result: bigint;
  /** From BigInt arithmetic, for the check. */
  readonly expected: bigint;
}

export const EXPONENTIATION: Workload<ExponentConfig, ExponentRun> = {
  field: ({ p }) => ({ p }),
  job(config) {
    const { p, x, e, method } = config;
    const { blocks, direction } = findPowerMethod(method);
    return prepareJob({ blocks, p, inputs: { x }, scalar: asTyped({ k: e }, direction) }, config);
  },
  finish: ({ p, x, e }, execution) => ({
    ...runOf(execution),
    result: execution.variable(POWER),
    expected: modPow(x, e, p),
  }),
};
