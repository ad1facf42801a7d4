import { type ReactElement, useMemo } from 'react';
import type { MetricId } from '../../catalog/metrics';
import { quantity } from '../../config/numberText';
import { Term } from '../../features/glossary/Term';
import { rowOf } from '../../results/rows';
import { tradeOffsOf, verdictOn } from '../../results/tradeOffs';
import { Chart, Glyph, sortEntries } from './Chart';
import { Frame, MetricSelect, type TabProps, Toolbar } from './Frame';
import { isSideBySide, plotOf, radixShape } from './plot';

export function TradeOffsTab(props: TabProps): ReactElement {
  const { state, filtered, onChange } = props;
  const { entries, cores } = filtered;
  const { isComposing } = cores;
  const tradeOffs = useMemo(() => tradeOffsOf(entries, state, isComposing), [entries, state, isComposing]);
  const plot = useMemo(() => plotOf(tradeOffs, state), [tradeOffs, state]);
  const { shown, front, selected } = tradeOffs;
  // Choosing the other axis's metric swaps the two.
  const setX = (x: MetricId): void => onChange({ x, y: x === state.y ? state.x : state.y });
  const setY = (y: MetricId): void => onChange({ y, x: y === state.x ? state.y : state.x });
  const toolbar = (
    <Toolbar
      name="trade-offs"
      rows={
        selected && !isComposing
          ? () =>
              sortEntries(shown, state).map((entry) =>
                rowOf(entry.record, { onFront: front.has(entry) ? 'yes' : 'no' }),
              )
          : undefined
      }
    >
      <MetricSelect label="Vertical axis" value={state.y} onChange={setY} />
      <MetricSelect label="Horizontal axis" value={state.x} onChange={setX} />
    </Toolbar>
  );
  const caption = isComposing ? (
    `${quantity(shown.length, 'point')} so far.`
  ) : (
    <>
      {quantity(shown.length, 'point')}. <Glyph shape={radixShape(2)} /> On the{' '}
      <Term id="pareto">Pareto front</Term>: no other of its size{isSideBySide(state) && ' and machine'} is
      better on one axis and as good on the other.
    </>
  );
  return (
    <Frame {...props} toolbar={toolbar} verdict={verdictOn(tradeOffs, state)} selected={selected}>
      {shown.length > 0 && (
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
