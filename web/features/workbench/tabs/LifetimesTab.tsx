import { type ReactElement, useMemo } from 'react';
import { liveCounts } from '../../../compiler/schedule/why';
import { countText, quantity } from '../../../config/numberText';
import { Picture } from '../../../ui/Picture';
import { createLifetimes } from '../../../views/lifetimes';
import type { TabProps } from './types';

export function PeakNote({ moment: { block, visit } }: TabProps): ReactElement {
  const counts = useMemo(() => liveCounts(block.lifetimes, block.length), [block]);
  const peak = counts.reduce((most, count) => Math.max(most, count));
  return (
    <p className="note" data-testid="peak">
      Peak: {quantity(peak, 'register')}, in cycle {countText(visit.start + counts.indexOf(peak))}
    </p>
  );
}

export function LifetimesTab({ moment: { block, offset }, focus }: TabProps): ReactElement {
  return <Picture create={createLifetimes} props={{ block, offset, ...focus }} />;
}
