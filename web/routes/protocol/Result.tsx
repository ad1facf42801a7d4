import type { ReactElement, ReactNode } from 'react';
import { bitLength } from '../../math/field';
import { BigNumber } from '../../ui/BigNumber';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/Panel';
import type { FinishedRun } from './useProtocol';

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
            <p className="headline verdict" data-agrees={run.result.valid}>
              <Icon name={run.result.valid ? 'tick' : 'cross'} />
              {run.result.valid ? 'Bob accepts the signature' : 'Bob rejects the signature'}
            </p>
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
