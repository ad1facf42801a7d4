import { type ReactElement, useMemo } from 'react';
import type { MetricId } from '../../../catalog/metrics';
import { quantity } from '../../../config/numberText';
import { Term } from '../../../features/glossary/Term';
import { sortEntries } from '../../../results/columns';
import { rowOf } from '../../../results/rows';
import { survey, verdictOn } from '../../../results/survey';
import { Glyph } from '../Glyph';
import { plotOf, radixShape } from '../plot';
import { MetricSelect, Toolbar } from '../Toolbar';
import { Chart } from './Chart';
import { Frame } from './Frame';
import type { TabProps } from './types';

export function ScatterTab(props: TabProps): ReactElement {
  const { state, selection, onChange } = props;
  const surveyed = useMemo(() => survey(selection.entries, state), [selection.entries, state]);
  const plot = useMemo(() => plotOf(surveyed, state), [surveyed, state]);
  const { shown, front, selected } = surveyed;
  // Choosing the other axis's metric swaps the two.
  const setX = (x: MetricId): void => onChange({ x, y: x === state.y ? state.x : state.y });
  const setY = (y: MetricId): void => onChange({ y, x: y === state.x ? state.y : state.x });
  const toolbar = (
    <Toolbar
      name="trade-offs"
      rows={
        selected &&
        (() =>
          sortEntries(shown, state).map((entry) =>
            rowOf(entry.record, { onFront: front.has(entry) ? 'yes' : 'no' }),
          ))
      }
    >
      <MetricSelect label="Vertical axis" value={state.y} onChange={setY} />
      <MetricSelect label="Horizontal axis" value={state.x} onChange={setX} />
    </Toolbar>
  );
  const caption = (
    <>
      {quantity(shown.length, 'point')}. <Glyph shape={radixShape(2)} /> On the{' '}
      <Term id="pareto">Pareto front</Term>: no other of its size is better on one axis and as good on the
      other.
    </>
  );
  return (
    <Frame {...props} toolbar={toolbar} verdict={verdictOn(surveyed, state)} selected={selected}>
      {selected && (
        <Chart
          plot={plot}
          entries={shown}
          front={front}
          caption={caption}
          state={state}
          onChange={onChange}
        />
      )}
    </Frame>
  );
}
