import { memo, type ReactElement } from 'react';
import type { Variant } from '../../course/worksheet/types';
import { ScheduleSheet } from './ScheduleSheet';
import { TraceSheet } from './TraceSheet';

interface PaperProps {
  readonly variant: Variant;
  readonly number: number;
  readonly seed: number;
  readonly title: string;
  readonly isKey: boolean;
}

/** One variant's page. A sheet's body is never handed the key. */
export const Paper = memo(function Paper({ variant, number, seed, title, isKey }: PaperProps): ReactElement {
  const usualTitle = variant.kind === 'trace' ? 'Trace the hardware' : 'Schedule the operations';
  return (
    <article className="sheet" aria-label={`Variant ${number}`}>
      <div className="sheet-repeated">
        <div className="sheet-head">
          <h2>{title.trim() || usualTitle}</h2>
          <p>
            <strong>Variant {number}</strong> · seed {seed}
          </p>
          <p>{variant.sheet.subject}</p>
          {isKey ? (
            <strong>Answer key</strong>
          ) : (
            <p>
              Name <span className="sheet-blank sheet-name" />
            </p>
          )}
        </div>
      </div>
      <div className="sheet-body">
        {variant.kind === 'trace' ? (
          <TraceSheet sheet={variant.sheet} answers={isKey ? variant.key : undefined} />
        ) : (
          <ScheduleSheet sheet={variant.sheet} answers={isKey ? variant.key : undefined} />
        )}
      </div>
    </article>
  );
});
