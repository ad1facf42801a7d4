import { type ReactElement, useMemo } from 'react';
import type { CoreConfig } from '../../config/core';
import { useRuns } from '../../features/tasks/runs';
import { useTimelineProps } from '../../features/workbench/tabs';
import { orProblem } from '../../math/refusal';
import { Picture } from '../../ui/Picture';
import { createTimeline } from '../../views/timeline';
import { CompareTable } from './CompareTable';
import { differences, formatPin, isTooLongToPin, parsePin, PIN_KEY } from './pin';
import type { CoreTabProps } from './settings';

function standing(config: CoreConfig, pinned: CoreConfig | undefined, isRunning: boolean): string {
  if (!pinned && isTooLongToPin(formatPin(config)))
    return 'This configuration is too long for a link to hold twice. Shorten its formulas to pin it.';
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
    () => [{ name: 'now', course: run }, ...(pinnedRun ? [{ name: 'pinned', course: pinnedRun }] : [])],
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
