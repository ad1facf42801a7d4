import { type ReactElement, useMemo, useState } from 'react';
import { type NumberBase, quantity } from '../../config/numberText';
import { checkResult } from '../../sim/unit/check';
import { criticalPathOf } from '../../trace/criticalPath';
import { sentenceAt } from '../../trace/reading';
import { BigNumber } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { Datapath } from './Datapath';
import type { Outlook } from './link';
import type { Runner } from './race';
import { TraceTable } from './TraceTable';
import { Words } from './Words';

interface RunnerPanelProps {
  readonly runner: Runner;
  readonly letter: string;
  readonly base: NumberBase;
  /** Of this runner, as is the one given to `onSeek`. */
  readonly cycle: number;
  readonly outlook: Outlook;
  readonly onLook: (change: Outlook) => void;
  readonly onSeek: (cycle: number) => void;
}

/** One side of a comparison. Its critical path is always named, since that is why the clocks differ. */
export function RunnerPanel({
  runner: { run },
  letter,
  base,
  cycle,
  outlook,
  onLook,
  onSeek,
}: RunnerPanelProps): ReactElement {
  const { design, operands, result, cycles } = run;
  const reading = useMemo(() => ({ run, base }), [run, base]);
  const [marked, onMark] = useState<string>();
  const shared = { reading, cycle, marked, onMark };
  const { agrees, rBits } = checkResult(design, operands, result);
  const progress = cycle === cycles ? `done in ${quantity(cycles, 'cycle')}` : `cycle ${cycle} / ${cycles}`;
  return (
    <Panel
      title={`${letter}: ${design.title}`}
      className="runner-panel"
      aside={<span className="mono">{progress}</span>}
    >
      <p className="runner-sentence">
        <Words text={sentenceAt(reading, cycle)} />
      </p>
      <div className="stage">
        {outlook.tab === 'datapath' ? (
          <Datapath {...shared} outlook={outlook} onLook={onLook} />
        ) : (
          <TraceTable {...shared} onSeek={onSeek} />
        )}
      </div>
      <p className="path-note">Critical path: {criticalPathOf(design.diagram, operands).text}</p>
      <div className="runner-result">
        <p>
          {rBits === undefined ? 'Final result' : 'Raw Montgomery result'}: <BigNumber value={result} />
        </p>
        <Verdict agrees={agrees} />
      </div>
    </Panel>
  );
}
