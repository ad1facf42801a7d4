import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { METRICS } from '../../catalog/metrics';
import { createScatter } from '../../views/scatter/scatter';
import { quantity } from '../controls/numberText';
import { Panel } from '../controls/Panel';
import { Picture } from '../controls/Picture';
import { PageLayout } from '../shell/PageLayout';
import { navigate, record } from '../shell/router';
import { Detail } from './Detail';
import type { Entry } from './entries';
import './explore.css';
import { Glyph } from './Glyph';
import { plotOf, radixShape } from './plot';
import { RecordTable } from './RecordTable';
import { Settings } from './Settings';
import { type ExploreState, exploreFields } from './state';
import { survey } from './survey';

const LEGEND = (
  <span className="note front-legend">
    <Glyph shape={radixShape(2)} /> on the Pareto front <Glyph shape={radixShape(2)} isFilled={false} />{' '}
    beaten
  </span>
);

interface ExplorerProps {
  readonly entries: readonly Entry[];
  readonly state: ExploreState;
}

export function Explorer({ entries, state }: ExplorerProps): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const surveyed = useMemo(() => survey(entries, state), [entries, state]);
  const plot = useMemo(() => plotOf(surveyed, state), [surveyed, state]);
  const { shown, selected, verdict } = surveyed;
  const title = `${METRICS[state.y].title} against ${METRICS[state.x].title.toLowerCase()}`;
  const count = `${shown.length} of ${quantity(entries.length, 'record')}`;

  // A typed link may leave keys out, but the one that is shared has them all.
  useEffect(() => record('explore', exploreFields(state)), [state]);
  const change = (changed: Partial<ExploreState>): void =>
    navigate('explore', exploreFields({ ...state, ...changed }));

  return (
    <PageLayout
      title="Explore"
      summary={`${title}, ${count}`}
      sidebar={<Settings entries={entries} state={state} onChange={change} />}
    >
      <div className="explore">
        <p className="explore-verdict" role="status">
          {verdict}
        </p>
        {selected !== undefined && (
          <>
            <Panel title={title} className="explore-chart" aside={LEGEND}>
              <Picture
                create={createScatter}
                props={{
                  plot,
                  description: `${title}, on log axes. The table lists the same points.`,
                  pointed,
                  onPoint: setPointed,
                  onSelect: (point) => change({ point }),
                }}
              />
            </Panel>
            <Detail entry={selected} />
            <Panel title="Records" className="explore-table" aside={<span className="note">{count}</span>}>
              <RecordTable
                survey={surveyed}
                state={state}
                pointed={pointed}
                onPoint={setPointed}
                onChange={change}
              />
            </Panel>
          </>
        )}
      </div>
    </PageLayout>
  );
}
