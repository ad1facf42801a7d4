import { memo, type ReactElement } from 'react';
import { PointText } from '../../features/curve/PointText';
import { samePoint } from '../../math/group';
import type { CoreRun } from '../../sim/core/types';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';

/** What the core holds when it stops, checked against plain arithmetic. */
export const ResultPanel = memo(function ResultPanel({ run }: { readonly run: CoreRun }): ReactElement {
  const agrees = samePoint(run.result, run.expected);
  return (
    <Panel title="Final result" className="result-panel" aside={<Verdict agrees={agrees} />}>
      <p>
        k·P = <PointText point={run.result} />
      </p>
      {!agrees && (
        <p>
          BigInt gives <PointText point={run.expected} />
        </p>
      )}
    </Panel>
  );
});
