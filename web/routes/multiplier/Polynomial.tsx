import type { ReactElement } from 'react';
import { formatPolynomial } from '../../math/polynomial';

/** A binary field's element. A long one is cut short, and whole on hover. */
export function Polynomial({ value }: { readonly value: bigint }): ReactElement {
  const text = formatPolynomial(value);
  return (
    <span className="polynomial" title={text}>
      {text}
    </span>
  );
}
