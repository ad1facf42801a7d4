import type { ReactElement } from 'react';
import { metricText } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { quantity } from '../../config/numberText';
import { costOfSteps, countedSteps, cyclesOf } from '../../sim/protocol/cost';
import { Panel } from '../../ui/Panel';
import type { FinishedRun } from './useProtocol';

const OPERATIONS = { ecdh: 'exchange', sign: 'signature', verify: 'verification' } as const;
const threeFigures = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

interface TotalProps extends FinishedRun {
  readonly records: readonly CostRecord[] | undefined;
  readonly failure: string | undefined;
}

/** What one whole exchange, signature or verification costs. */
export function Total({ config, run, records, failure }: TotalProps): ReactElement {
  const counted = countedSteps(run);
  const cycles = cyclesOf(counted);
  const cost = records && costOfSteps(records, run.steps, counted);
  const operation = OPERATIONS[run.kind];
  const scope = {
    ecdh: config.kind === 'ecdh' && typeof config.peer === 'bigint' ? 'Both parties’ steps' : 'Alice’s steps',
    sign: 'All steps but key generation',
    verify: 'All steps',
  }[run.kind];
  const missing = records
    ? 'The parts of this core were not synthesised, so it has no time or energy.'
    : failure;

  return (
    <Panel title={`One ${operation}`} className="protocol-total">
      <div data-testid="total">
        {cost && (
          <p className="headline">
            {threeFigures.format((cost.mhz * 1e6) / cycles)} {operation}s a second
          </p>
        )}
        <p className={cost ? undefined : 'headline'}>
          {quantity(cycles, 'cycle')}
          {cost && ` · ${metricText('time', cost)} · ${metricText('energy', cost)}`}
        </p>
      </div>
      <p className="note">
        {cycles === 0 && 'The host rejected the signature before the core had anything to do.'}
        {cycles > 0 && `${scope}, simulated on one core, without the host’s time. `}
        {cost
          ? `Composed from synthesised ASIC parts: ${metricText('area', cost)} at ${metricText('clock', cost)}. ${cost.caveat ?? ''}`
          : cycles > 0 && missing}
      </p>
    </Panel>
  );
}
