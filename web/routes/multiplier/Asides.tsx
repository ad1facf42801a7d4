import { Fragment, type ReactElement } from 'react';
import { isBinary } from '../../config/multiplier';
import { cellText, HIDDEN, IDLE, isConcealed, momentOf, type Reading } from '../../trace/reading';
import { Polynomial } from './Polynomial';
import { Words } from './Words';

interface AsidesProps {
  readonly reading: Reading;
  readonly cycle: number;
}

/** The design's own notes on this cycle. In a binary field, the trace's values come first as polynomials. */
export function Asides({ reading, cycle }: AsidesProps): ReactElement | null {
  const { design } = reading.run;
  const moment = momentOf(reading, cycle);
  const asides = design.explanation.asides?.(moment) ?? [];
  const elements = design.explanation.columns.filter(
    (column) =>
      isBinary(design) &&
      column.text === undefined &&
      ![HIDDEN, IDLE].includes(cellText(reading, column, cycle)),
  );
  if (asides.length + elements.length === 0) return null;
  return (
    <div className="asides" tabIndex={0} role="group" aria-label="More of this cycle’s values">
      <dl className="facts">
        {elements.map(({ label, signal, element }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <Polynomial value={moment.now(signal, element)} />
            </dd>
          </Fragment>
        ))}
        {asides.map(({ label, text, revealing }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd className="mono">
              <Words text={revealing && isConcealed(reading, cycle) ? HIDDEN : text} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
