import type { ReactElement } from 'react';
import type { ExponentConfig } from '../../config/exponent';
import { formatNumber } from '../../config/numbers';
import type { ExponentRun } from '../../sim/exponent/run';
import type { TabProps } from '../bench/tabs/types';
import { BigNumber } from '../controls/BigNumber';
import { quantity } from '../controls/numberText';
import { SIZE_KEY } from './form';
import { findRsaKey, RSA_KEYS } from './rsa';

export function RsaTab({
  scene: { config, run },
  onChange,
}: TabProps<ExponentConfig, ExponentRun>): ReactElement {
  const key = findRsaKey(config.p);
  if (key === undefined) {
    return (
      <div className="tab-fill tab-words">
        <p>RSA is this exponentiation, modulo a product of two primes.</p>
        <button
          type="button"
          className="link-button"
          onClick={() => onChange({ [SIZE_KEY]: formatNumber(RSA_KEYS[0].n) })}
        >
          Load a toy key
        </button>
      </div>
    );
  }

  const [encrypts, decrypts] = [config.e === key.e, config.e === key.d];
  const [input, output] = encrypts ? ['message', 'ciphertext'] : ['ciphertext', 'message'];
  const next = encrypts ? { x: run.result, e: key.d } : { x: decrypts ? run.result : config.x, e: key.e };
  return (
    <div className="tab-fill tab-split">
      <div className="tab-words">
        <dl className="facts">
          <dt>Two secret primes</dt>
          <dd>
            <BigNumber value={key.primes[0]} /> and <BigNumber value={key.primes[1]} />
          </dd>
          <dt>Their product, the public modulus p</dt>
          <dd>
            <BigNumber value={key.n} />
          </dd>
          <dt>φ: take 1 from each, and multiply</dt>
          <dd>
            <BigNumber value={key.phi} />
          </dd>
          <dt>The public exponent</dt>
          <dd>
            <BigNumber value={key.e} />
          </dd>
          <dt>The private one, its inverse modulo φ</dt>
          <dd>
            <BigNumber value={key.d} />
          </dd>
        </dl>
      </div>
      <div className="tab-words" data-testid="rsa">
        {encrypts || decrypts ? (
          <p>
            <strong>{encrypts ? 'Encrypting' : 'Decrypting'}</strong> the {input}{' '}
            <BigNumber value={config.x} /> gives the {output} <BigNumber value={run.result} />, in{' '}
            {quantity(run.cycles, 'cycle')}.
          </p>
        ) : (
          <p>e is neither of this key’s exponents.</p>
        )}
        <p>
          <button
            type="button"
            className="link-button"
            onClick={() => onChange({ x: formatNumber(next.x), e: formatNumber(next.e) })}
          >
            {encrypts ? 'Decrypt this ciphertext' : 'Encrypt this message'}
          </button>
        </p>
        <p className="note">A toy: real RSA pads its messages, and has a modulus of 2,048 bits or more.</p>
      </div>
    </div>
  );
}
