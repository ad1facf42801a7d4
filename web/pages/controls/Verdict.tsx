import type { ReactElement } from 'react';
import { Icon } from './Icon';

/** Whether the hardware's result is the one that plain arithmetic gives. */
export function Verdict({ agrees }: { readonly agrees: boolean }): ReactElement {
  return (
    <p
      className="verdict"
      data-agrees={agrees}
      title="The hardware’s result, compared with JavaScript’s own big-integer arithmetic"
    >
      <Icon name={agrees ? 'tick' : 'cross'} />
      {agrees ? 'Matches BigInt' : 'Differs from BigInt'}
    </p>
  );
}
