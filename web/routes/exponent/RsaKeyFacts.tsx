import type { ReactElement } from 'react';
import { BigNumber } from '../../ui/BigNumber';
import type { RsaKey } from './rsa';

export function RsaKeyFacts({ rsaKey: key }: { readonly rsaKey: RsaKey }): ReactElement {
  return (
    <div>
      <h2>The key</h2>
      <dl className="facts">
        <dt>A secret prime</dt>
        <dd>
          <BigNumber value={key.primes[0]} />
        </dd>
        <dt>Another</dt>
        <dd>
          <BigNumber value={key.primes[1]} />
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
      <p>The two exponents multiply to 1 modulo φ, so raising to one and then the other changes nothing.</p>
    </div>
  );
}
