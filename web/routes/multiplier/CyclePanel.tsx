import { type ReactElement, type ReactNode, useMemo } from 'react';
import { momentOf, type Reading, sentenceAt } from '../../trace/reading';
import { Picture } from '../../ui/Picture';
import { createDigitStrip } from '../../views/digitStrip';
import { digitsAt, digitVisits } from './digits';
import { Words } from './Words';

interface CyclePanelProps {
  readonly reading: Reading;
  readonly cycle: number;
  readonly onSeek: (cycle: number) => void;
  /** Goes under the sentence. */
  readonly children?: ReactNode;
}

/** This cycle in words, beside the multiplier's digits. */
export function CyclePanel({ reading, cycle, onSeek, children }: CyclePanelProps): ReactElement {
  const { run } = reading;
  const { digit } = run.design.explanation.step(momentOf(reading, cycle));
  const visits = useMemo(() => digitVisits(run), [run]);
  const strip = digitsAt(reading, visits, cycle, digit);
  return (
    <section className="panel cycle-panel" aria-label="This cycle">
      <p className="cycle-sentence" data-testid="sentence">
        <Words text={sentenceAt(reading, cycle)} />
      </p>
      {strip && (
        <div className="digit-host">
          <Picture create={createDigitStrip} props={{ ...strip, onSeek }} />
        </div>
      )}
      {children}
    </section>
  );
}
