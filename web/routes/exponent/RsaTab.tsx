import type { ReactElement } from 'react';
import type { ExponentConfig } from '../../config/exponent';
import type { Fields } from '../../config/fields';
import { formatNumber } from '../../config/numbers';
import type { TabProps } from '../../features/workbench/tabs/types';
import type { ExponentRun } from '../../sim/exponent/run';
import { SIZE_KEY } from './form';
import { RoundTrip } from './RoundTrip';
import { findRsaKey, RSA_KEYS } from './rsa';
import { RsaKeyFacts } from './RsaKeyFacts';

export function RsaTab({
  scene: { config, run },
  onChange,
}: TabProps<ExponentConfig, ExponentRun>): ReactElement {
  const key = findRsaKey(config.p);
  if (key && (config.e === key.e || config.e === key.d)) {
    return (
      <div className="tab-fill tab-words rsa-tab">
        <RoundTrip rsaKey={key} config={config} run={run} onChange={onChange} />
      </div>
    );
  }
  const change: Fields = key ? { e: formatNumber(key.e) } : { [SIZE_KEY]: formatNumber(RSA_KEYS[0].n) };
  return (
    <div className="tab-fill tab-words rsa-tab">
      <p className="rsa-neither">
        {key
          ? 'e is neither of this key’s exponents.'
          : 'RSA is this exponentiation, modulo a product of two primes.'}{' '}
        <button type="button" className="link-button" onClick={() => onChange(change)}>
          {key ? 'Encrypt this message' : 'Load a toy key'}
        </button>
      </p>
      {key && <RsaKeyFacts rsaKey={key} />}
    </div>
  );
}
