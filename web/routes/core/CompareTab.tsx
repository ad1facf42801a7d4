import { memo, type ReactElement, useMemo } from 'react';
import { METRICS, metricText } from '../../catalog/metrics';
import { composeCore } from '../../compiler/cost';
import type { CoreConfig } from '../../config/core';
import { countText } from '../../config/numberText';
import { PIN_KEY } from '../../config/viewKeys';
import { useRecords } from '../../features/cost/useRecords';
import { useRuns } from '../../features/tasks/runs';
import { useTimelineProps } from '../../features/workbench/tabs';
import { orProblem } from '../../math/refusal';
import { simulatedUse } from '../../sim/core/plan';
import type { Run } from '../../sim/core/types';
import { Picture } from '../../ui/Picture';
import { type Column, Table } from '../../ui/Table';
import { createTimeline } from '../../views/timeline';
import { changeText, differences, formatPin, isTooLongToPin, parsePin } from './pin';
import type { CoreTabProps } from './settings';

interface CompareTableProps {
  readonly design: string;
  readonly run: Run;
  readonly pinnedDesign?: string;
  readonly pinnedRun?: Run;
}

type Row = readonly [name: string, now: string, pinned: string, change: string];

const COLUMNS = ['Figure', 'Now', 'Pinned', 'Change'].map((heading, index): Column<Row> => ({
  heading,
  cell: (row) => row[index],
}));

const CompareTable = memo(function CompareTable({
  design,
  run,
  pinnedDesign,
  pinnedRun,
}: CompareTableProps): ReactElement {
  const { records, failure } = useRecords();
  const now = records && composeCore(records, simulatedUse(design, run));
  const pinned =
    records && pinnedRun && pinnedDesign
      ? composeCore(records, simulatedUse(pinnedDesign, pinnedRun))
      : undefined;
  const isMissing = records !== undefined && (!now || (pinnedRun !== undefined && !pinned));
  const caveats = new Set([
    failure,
    now?.caveat,
    pinned?.caveat,
    isMissing ? 'A dash: the parts of that core were not synthesised.' : undefined,
  ]);
  const rows: Row[] = [
    [
      'Cycles',
      countText(run.cycles),
      pinnedRun ? countText(pinnedRun.cycles) : '–',
      changeText(run.cycles, pinnedRun?.cycles),
    ],
    ...(['area', 'time', 'energy'] as const).map((id): Row => [
      METRICS[id].title,
      now ? metricText(id, now) : '–',
      pinned ? metricText(id, pinned) : '–',
      changeText(now && METRICS[id].of(now), pinned && METRICS[id].of(pinned)),
    ]),
  ];
  return (
    <>
      <Table
        label="Against the pinned configuration"
        columns={COLUMNS}
        rows={rows}
        rowKey={([name]) => name}
      />
      <p className="note">
        Cycles are simulated. The rest is composed from synthesised parts, each core at its highest clock.{' '}
        {[...caveats].filter(Boolean).join(' ')}
      </p>
    </>
  );
});

function standing(config: CoreConfig, pinned: CoreConfig | undefined, isRunning: boolean): string {
  if (!pinned && isTooLongToPin(formatPin(config)))
    return `This configuration is too long for a link to hold twice. Shorten its ${config.ownDesign ? 'Verilog' : 'formulas'} to pin it.`;
  if (!pinned) return 'Pin this configuration, then change a setting to see the two together.';
  if (isRunning) return 'Running the pinned configuration…';
  const [then, now] = [differences(pinned, config), differences(config, pinned)];
  return then.length === 0
    ? 'This is the pinned configuration. Change a setting.'
    : `Now: ${now.join('; ')}. Pinned: ${then.join('; ')}.`;
}

export function CompareTab(props: CoreTabProps): ReactElement {
  const { scene, view, onView } = props;
  const { config, run } = scene;
  const text = view[PIN_KEY] ?? '';
  const read = useMemo(() => (text === '' ? undefined : orProblem(() => parsePin(text))), [text]);
  const pinned = read && 'curve' in read ? read : undefined;
  const { results, failure } = useRuns(
    'core',
    useMemo(() => (pinned ? [pinned] : []), [pinned]),
  );
  const [loaded] = results;
  const pinnedRun = loaded?.ok ? loaded.run : undefined;
  const fault = read && 'message' in read ? read.message : loaded?.ok === false ? loaded.message : failure;
  const lanes = useMemo(
    () => [{ name: 'now', run }, ...(pinnedRun ? [{ name: 'pinned', run: pinnedRun }] : [])],
    [run, pinnedRun],
  );
  const current = useMemo(() => formatPin(config), [config]);
  const words = useMemo(() => standing(config, pinned, !loaded), [config, pinned, loaded]);
  const cycles = Math.max(run.cycles, pinnedRun?.cycles ?? 0);

  return (
    <div className="tab-fill study compare">
      <div className="study-head">
        <p role="status" className={fault === undefined ? undefined : 'field-error'}>
          {fault === undefined ? words : `The pinned configuration cannot run. ${fault}`}
        </p>
        <ul className="legend note" aria-label="The rows’ colours">
          <li data-kind="mul">multiply</li>
          <li data-kind="add">add</li>
          <li data-kind="div">divide</li>
        </ul>
        {text !== '' && text !== current && (
          <button type="button" className="button" onClick={() => onView({ [PIN_KEY]: '' })}>
            Unpin
          </button>
        )}
        <button
          type="button"
          className="button"
          disabled={text !== current && isTooLongToPin(current)}
          onClick={() => onView({ [PIN_KEY]: text === current ? '' : current })}
        >
          {text === current ? 'Unpin' : 'Pin this'}
        </button>
      </div>
      <div className="study-picture">
        <Picture create={createTimeline} props={{ ...useTimelineProps(props), lanes, cycles }} />
      </div>
      <div className="study-figures" role="group" aria-label="The differences" tabIndex={0}>
        <CompareTable design={config.design} run={run} pinnedDesign={pinned?.design} pinnedRun={pinnedRun} />
      </div>
    </div>
  );
}
