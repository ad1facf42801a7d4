import { type ReactElement, type ReactNode, use } from 'react';
import { manualLink } from '../config/link';
import { Explained } from './Explained';
import { FreshnessContext } from './freshness';
import { Icon } from './Icon';

const METHOD =
  'This result comes from the simulated hardware. Fieldscope also worked it out separately, with ordinary arithmetic';

function Checked({ agrees }: { readonly agrees: boolean }): ReactElement {
  return (
    <Explained
      title={agrees ? 'Two ways, one answer' : 'Two ways, two answers'}
      explanation={`${METHOD}, and ${agrees ? 'got the same' : 'got another value. Do not rely on this result'}.`}
      more={{ href: manualLink('start', 'checked-results'), label: 'More in the manual' }}
    >
      {agrees ? 'Checked' : 'Check failed'}
    </Explained>
  );
}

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
  return (
    <p className={`verdict ${className}`} data-agrees={agrees}>
      <Icon name={agrees ? 'tick' : 'cross'} />
      {children ?? <Checked agrees={agrees} />}
    </p>
  );
}
