import { type ReactElement, type ReactNode, use } from 'react';
import { FreshnessContext } from './freshness';
import { Icon } from './Icon';

interface VerdictProps {
  readonly agrees: boolean;
  readonly className?: string;
  /** What was checked. By default, the hardware's result against plain arithmetic. */
  readonly children?: ReactNode;
}

/** The tick or the cross beside a result. A result that is out of date has neither. */
export function Verdict({ agrees, className = '', children }: VerdictProps): ReactElement {
  const freshness = use(FreshnessContext);
  if (freshness !== 'current') return <p className={`verdict ${className}`}>Out of date</p>;
  const title = 'The hardware’s result, compared with JavaScript’s own big-integer arithmetic';
  return (
    <p
      className={`verdict ${className}`}
      data-agrees={agrees}
      title={children === undefined ? title : undefined}
    >
      <Icon name={agrees ? 'tick' : 'cross'} />
      {children ?? (agrees ? 'Matches BigInt' : 'Differs from BigInt')}
    </p>
  );
}
