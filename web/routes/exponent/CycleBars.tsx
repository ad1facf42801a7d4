import { max } from 'd3-array';
import type { ReactElement } from 'react';
import { countText } from '../../config/numberText';

interface CycleBarsProps {
  readonly title: string;
  /** A run that has not finished has no cycles. */
  readonly bars: readonly { readonly name: string; readonly cycles?: number; readonly isCurrent: boolean }[];
}

/** Runs side by side on one scale, with the one on show filled in. */
export function CycleBars({ title, bars }: CycleBarsProps): ReactElement {
  const most = max(bars, ({ cycles }) => cycles) ?? 1;
  return (
    <figure className="cycle-bars">
      <figcaption>{title}</figcaption>
      {bars.map(({ name, cycles, isCurrent }) => (
        <div key={name} aria-current={isCurrent}>
          <span>{name}</span>
          <span className="cycle-bar" style={{ width: `${(100 * (cycles ?? 0)) / most}%` }} />
          <span>{cycles === undefined ? '…' : countText(cycles)}</span>
        </div>
      ))}
    </figure>
  );
}
