import { memo, type ReactElement } from 'react';
import type { Point } from '../../math/curve';
import { samePoint } from '../../math/group';
import type { CoreRun } from '../../sim/core/types';
import { BigNumber } from '../controls/BigNumber';
import { Panel } from '../controls/Panel';
import { Verdict } from '../controls/Verdict';

function PointText({ point }: { readonly point: Point }): ReactElement {
  if (point === 'infinity') return <>the point at infinity</>;
  return (
    <>
      (<BigNumber value={point.x} length={11} />, <BigNumber value={point.y} length={11} />)
    </>
  );
}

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
