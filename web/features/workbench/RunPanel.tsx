import type { ReactElement } from 'react';
import type { Moment } from '../../trace/moment';
import { type Phrase, VALUE_LENGTH } from '../../trace/sentence';
import { BigNumber } from '../../ui/BigNumber';
import { Picture } from '../../ui/Picture';
import { createRunStrip } from '../../views/runStrip';
import { ScalarBits } from './ScalarBits';
import type { Scene } from './session';

interface RunPanelProps {
  readonly scene: Scene;
  readonly moment: Moment;
  readonly sentence: Phrase;
  readonly scalar?: { readonly symbol: string; readonly typed: bigint };
  readonly onSeek: (cycle: number) => void;
}

/** The marks that a part opens with. They stay with the number before, or a line could begin with them. */
function punctuationOf(part: Phrase[number] | undefined): string {
  return typeof part === 'string' ? (/^[,.;:)]*/.exec(part)?.[0] ?? '') : '';
}

/** The whole run at a glance, and this cycle in words. */
export function RunPanel({
  scene: { run, frame },
  moment,
  sentence,
  scalar,
  onSeek,
}: RunPanelProps): ReactElement {
  const { visit, block, isEnd } = moment;
  const exception = block.exits[visit.exit]?.exception;
  return (
    <section className="panel run-panel" aria-label="The run">
      {scalar && (
        <ScalarBits
          scalar={run.scalar}
          current={isEnd || block.role === 'finish' ? undefined : visit.bitIndex}
          {...scalar}
        />
      )}
      <p className="sentence" data-testid="sentence">
        {sentence.map((part, i) =>
          typeof part === 'string' ? (
            part.slice(typeof sentence[i - 1] === 'bigint' ? punctuationOf(part).length : 0)
          ) : (
            <span key={i} style={{ whiteSpace: 'nowrap' }}>
              <BigNumber value={part} length={VALUE_LENGTH} />
              {punctuationOf(sentence[i + 1])}
            </span>
          ),
        )}
        {exception !== undefined && (
          <span className="exception">
            {' '}
            <strong>Exceptional case</strong> {exception}
          </span>
        )}
      </p>
      <div className="run-strip-host">
        <Picture
          create={createRunStrip}
          props={{
            blocks: run.program.blocks,
            visits: run.visits,
            cycle: frame.cycle,
            symbol: scalar?.symbol,
            onSeek,
          }}
        />
      </div>
      {run.scalar.note !== undefined && <p className="note scalar-note">{run.scalar.note}</p>}
    </section>
  );
}
