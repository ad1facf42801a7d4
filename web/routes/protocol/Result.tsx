import type { ReactElement, ReactNode } from 'react';
import { metricText } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { quantity } from '../../config/numberText';
import { useControls } from '../../features/page/usePageState';
import { bitLength } from '../../math/field';
import { costOfSteps, countedSteps, cyclesOf } from '../../sim/protocol/cost';
import { BigNumber } from '../../ui/BigNumber';
import { ResultButton } from '../../ui/freshness';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { type FinishedRun, handOver, tampered } from './settings';

/** Up to this size, a student may well meet a changed message that passes. */
const MOST_FORGEABLE_BITS = 16;

export function Result({
  config,
  run,
  children,
}: FinishedRun & { readonly children: ReactNode }): ReactElement {
  const isForgeable = config.order !== undefined && bitLength(config.order) <= MOST_FORGEABLE_BITS;
  const hasBoth = config.kind === 'ecdh' && typeof config.peer === 'bigint';

  return (
    <Panel title="Result" className="protocol-result">
      <div role="status" data-testid="outcome">
        {run.kind === 'ecdh' && (
          <p className="headline">
            {hasBoth ? 'Both hold' : 'Alice holds'} the secret x = <BigNumber value={run.result.x} />
          </p>
        )}
        {run.kind === 'sign' && (
          <p className="headline">
            The signature is{' '}
            <span className="unbroken">
              r = <BigNumber value={run.result.r} />,
            </span>{' '}
            <span className="unbroken">
              s = <BigNumber value={run.result.s} />
            </span>
          </p>
        )}
        {run.kind === 'verify' && (
          <>
            <Verdict className="headline" agrees={run.result.valid}>
              {' '}
              {run.result.valid ? 'Bob accepts the signature' : 'Bob rejects the signature'}
            </Verdict>
            <p className="note">
              {run.result.reason ??
                (isForgeable && 'With so short an order, a changed message can pass too, by chance.')}
            </p>
          </>
        )}
      </div>
      {config.kind === 'ecdh' ? (
        <p className="note">It never crossed the wire. An eavesdropper sees only QA and QB.</p>
      ) : (
        children
      )}
    </Panel>
  );
}

export function NextMoves({ config, run }: FinishedRun): ReactElement | null {
  const { change } = useControls();
  if (config.kind === 'ecdh') return null;
  const tamper = (): void => change({ ...handOver(run), ...tampered(config.message) });
  return (
    <div className="actions">
      {run.kind === 'sign' && (
        <ResultButton className="button primary" onPress={() => change(handOver(run))}>
          Verify this signature
        </ResultButton>
      )}
      <ResultButton onPress={tamper}>
        {run.kind === 'sign' ? 'Change the message, then verify' : 'Change the message'}
      </ResultButton>
    </div>
  );
}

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
