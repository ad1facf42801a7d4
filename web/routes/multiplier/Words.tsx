import type { ReactElement } from 'react';
import { superscript } from '../../math/polynomial';
import { partsOf, VALUE_LENGTH } from '../../trace/spelling';
import { BigNumber } from '../../ui/BigNumber';

function raised(text: string): string {
  return text.replace(/\^(\d+)/g, (_, exponent: string) => superscript(Number(exponent)));
}

/** An explanation's text, in which each shortened number is whole on hover or focus and copied by a click. */
export function Words({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {partsOf(text).map((part, index) =>
        typeof part === 'string' ? (
          raised(part)
        ) : (
          <BigNumber key={index} value={part} length={VALUE_LENGTH} />
        ),
      )}
    </>
  );
}
