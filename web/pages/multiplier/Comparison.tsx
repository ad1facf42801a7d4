import { type ReactElement, useMemo, useState } from 'react';
import { metricText } from '../../catalog/metrics';
import { checkResult } from '../../sim/unit/check';
import { criticalPathOf } from '../../views/datapath/criticalPath';
import { createRaceChart } from '../../views/raceChart';
import { BigNumber } from '../controls/BigNumber';
import { Checkbox } from '../controls/Checkbox';
import { type NumberBase, quantity } from '../controls/numberText';
import { Panel } from '../controls/Panel';
import { Picture } from '../controls/Picture';
import { Segmented } from '../controls/Segmented';
import { Verdict } from '../controls/Verdict';
import { Datapath } from './Datapath';
import type { Outlook } from './link';
import { clockNote, cycleOf, type Race, raceVerdict, type Runner, timeText } from './race';
import { momentOf } from './reading';
import { Words } from './Words';

interface Shared {
  readonly base: NumberBase;
  readonly cycle: number;
  readonly outlook: Outlook;
  readonly onLook: (change: Outlook) => void;
}

function RunnerPanel({
  runner,
  side,
  base,
  cycle,
  outlook,
  onLook,
}: Shared & { readonly runner: Runner; readonly side: number }): ReactElement {
  const { run } = runner;
  const { design, operands, result, cycles } = run;
  const reading = useMemo(() => ({ run, base }), [run, base]);
  const [marked, onMark] = useState<string>();
  const { agrees, rBits } = checkResult(design, operands, result);
  return (
    <Panel
      title={`${side === 0 ? 'A' : 'B'}: ${design.title}`}
      className="runner-panel"
      aside={
        <span className="mono">
          {cycle === cycles ? `done in ${quantity(cycles, 'cycle')}` : `cycle ${cycle} / ${cycles}`}
        </span>
      }
    >
      <p className="runner-sentence">
        <Words text={design.explanation.step(momentOf(reading, cycle)).sentence} />
      </p>
      <div className="stage">
        <Datapath
          reading={reading}
          cycle={cycle}
          outlook={outlook}
          onLook={onLook}
          marked={marked}
          onMark={onMark}
        />
        {outlook.path === 'critical' && (
          <p className="path-note">Critical path: {criticalPathOf(design.diagram, operands).text}</p>
        )}
      </div>
      <div className="runner-result">
        <p>
          {rBits === undefined ? 'Final result' : 'Raw result, with its factor of R'}:{' '}
          <BigNumber value={result} />
        </p>
        <Verdict agrees={agrees} />
      </div>
    </Panel>
  );
}

interface ComparisonProps extends Shared {
  readonly race: Race;
  readonly onSeek: (cycle: number) => void;
}

/** Two designs on the same operands, on one axis of cycles or of time. */
export function Comparison({ race, onSeek, ...shared }: ComparisonProps): ReactElement {
  const { cycle, outlook, onLook } = shared;
  const { runners, axis, pacer, isTimed } = race;
  const lanes = runners.map((runner) => {
    const { name, run, period, record, ns } = runner;
    const timing = record && ns ? ` at ${metricText('clock', record)} = ${timeText(ns)}` : '';
    const caption = `${name}: ${quantity(run.cycles, 'cycle')}${timing}`;
    return { caption, cycles: run.cycles, period, cycle: cycleOf(race, runner, cycle) };
  });

  return (
    <div className="versus">
      <section className="panel race-panel" aria-label="Comparison">
        <p className="cycle-sentence" data-testid="sentence">
          {raceVerdict(race)}
        </p>
        <Segmented
          label="Against"
          value={axis}
          options={[
            { id: 'cycles', label: 'cycles' },
            { id: 'ns', label: 'nanoseconds', disabledReason: isTimed ? undefined : 'No clock.' },
          ]}
          onChange={(chosen) => onLook({ axis: chosen, t: 0 })}
        />
        <div className="race-host">
          <Picture
            create={createRaceChart}
            props={{
              lanes,
              unit: axis,
              now: cycle * pacer.period,
              onSeek: (at) => onSeek(Math.round(at / pacer.period)),
            }}
          />
        </div>
        <p className="note">
          {clockNote(race)} The transport counts the cycles of {pacer.name}.
        </p>
        <Checkbox
          label="Show the critical paths"
          isChecked={outlook.path === 'critical'}
          onChange={(isOn) => onLook({ path: isOn ? 'critical' : undefined })}
        />
      </section>
      {runners.map((runner, side) => (
        <RunnerPanel
          key={side}
          runner={runner}
          side={side}
          {...shared}
          cycle={cycleOf(race, runner, cycle)}
        />
      ))}
    </div>
  );
}
