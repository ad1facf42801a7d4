import type { ReactElement } from 'react';
import type { Fields } from '../../config/fields';
import { numberFields } from '../../config/protocol';
import type { ProtocolRun } from '../../sim/protocol/types';
import { publicKeyFields, tampered } from './example';
import type { FinishedRun } from './useProtocol';

/** The changes that hand a signature to Bob, if this run made one. */
export function handOver(run: ProtocolRun): Fields {
  if (run.kind !== 'sign') return {};
  return { kind: 'verify', ...publicKeyFields(run.publicKey), ...numberFields({ ...run.result }) };
}

interface NextMovesProps extends FinishedRun {
  /** The buttons act on the settings, so they wait until the run is of those. */
  readonly isCurrent: boolean;
  readonly onChange: (changes: Fields) => void;
}

export function NextMoves({ config, run, isCurrent, onChange }: NextMovesProps): ReactElement | null {
  if (config.kind === 'ecdh') return null;
  const button = (label: string, changes: Fields, className = ''): ReactElement => (
    <button
      type="button"
      className={`button ${className}`}
      aria-disabled={!isCurrent}
      onClick={() => isCurrent && onChange({ ...handOver(run), ...changes })}
    >
      {label}
    </button>
  );
  return (
    <div className="actions">
      {run.kind === 'sign' && button('Verify this signature', {}, 'primary')}
      {button(
        run.kind === 'sign' ? 'Change the message, then verify' : 'Change the message',
        tampered(config.message),
      )}
    </div>
  );
}
