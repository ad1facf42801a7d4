import { memo, type ReactElement } from 'react';
import { METRICS, metricText } from '../../catalog/metrics';
import { composeCore } from '../../compiler/cost';
import { countText } from '../../config/numberText';
import { useRecords } from '../../features/cost/useRecords';
import { simulatedUse } from '../../sim/core/plan';
import type { Run } from '../../sim/core/types';
import { changeText } from './pin';

interface CompareTableProps {
  readonly design: string;
  readonly run: Run;
  readonly pinnedDesign?: string;
  readonly pinnedRun?: Run;
}

const ROWS = ['area', 'time', 'energy'] as const;

export const CompareTable = memo(function CompareTable({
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
  return (
    <>
      <table className="figure-table" aria-label="Against the pinned configuration">
        <thead>
          <tr>
            <td />
            <th scope="col">Now</th>
            <th scope="col">Pinned</th>
            <th scope="col">Change</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Cycles</th>
            <td>{countText(run.cycles)}</td>
            <td>{pinnedRun ? countText(pinnedRun.cycles) : '–'}</td>
            <td>{changeText(run.cycles, pinnedRun?.cycles)}</td>
          </tr>
          {ROWS.map((id) => (
            <tr key={id}>
              <th scope="row">{METRICS[id].title}</th>
              <td>{now ? metricText(id, now) : '–'}</td>
              <td>{pinned ? metricText(id, pinned) : '–'}</td>
              <td>{changeText(now && METRICS[id].of(now), pinned && METRICS[id].of(pinned))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">
        Cycles are simulated. The rest is composed from synthesised parts, each core at its highest clock.{' '}
        {[...caveats].filter(Boolean).join(' ')}
      </p>
    </>
  );
});
