import type { ReactElement } from 'react';
import { metricText } from '../../catalog/metrics';
import { type NumberBase, quantity } from '../../config/numberText';
import { Checkbox } from '../../ui/Checkbox';
import { Picture } from '../../ui/Picture';
import { Segmented } from '../../ui/Segmented';
import { createRaceChart } from '../../views/raceChart';
import type { Outlook } from './link';
import { clockNote, cycleOf, type Race, raceVerdict, timeText } from './race';
import { RunnerPanel } from './RunnerPanel';

interface ComparisonProps {
  readonly base: NumberBase;
  readonly cycle: number;
  readonly outlook: Outlook;
  readonly onLook: (change: Outlook) => void;
  readonly race: Race;
  readonly onSeek: (cycle: number) => void;
}

const letterOf = (side: number): string => (side === 0 ? 'A' : 'B');

/** Two designs on the same operands, on one axis of cycles or of time. */
export function Comparison({ race, onSeek, ...shared }: ComparisonProps): ReactElement {
  const { cycle, outlook, onLook } = shared;
  const { runners, axis, pacer, isTimed } = race;
  const lanes = runners.map((runner, side) => {
    const { name, run, period, record, ns } = runner;
    const timing = record && ns ? ` at ${metricText('clock', record)} = ${timeText(ns)}` : '';
    const caption = `${letterOf(side)}: ${name}, ${quantity(run.cycles, 'cycle')}${timing}`;
    return { caption, cycles: run.cycles, period, cycle: cycleOf(race, runner, cycle) };
  });

  return (
    <div className="versus" data-tab={outlook.tab}>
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
          label="Show the datapaths"
          isChecked={outlook.tab === 'datapath'}
          onChange={(isOn) => onLook({ tab: isOn ? 'datapath' : undefined })}
        />
      </section>
      {runners.map((runner, side) => (
        <RunnerPanel
          key={side}
          runner={runner}
          letter={letterOf(side)}
          onSeek={(own) => onSeek(Math.ceil(own * (runner.period / pacer.period)))}
          {...shared}
          cycle={cycleOf(race, runner, cycle)}
        />
      ))}
    </div>
  );
}
