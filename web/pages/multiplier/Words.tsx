import type { ReactElement } from 'react';
import { BigNumber } from '../controls/BigNumber';
import { partsOf, VALUE_LENGTH } from './spelling';

/** An explanation's text, in which each shortened number is whole on hover or focus and copied by a click. */
export function Words({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {partsOf(text).map((part, index) =>
        typeof part === 'string' ? part : <BigNumber key={index} value={part} length={VALUE_LENGTH} />,
      )}
    </>
  );
}
