import type { ReactElement } from 'react';
import { METRICS, METRIC_IDS, type MetricId } from '../../catalog/metrics';
import { Select } from '../controls/Select';
import { type Entry, valuesOf } from './entries';
import { Filter } from './Filter';
import { Glyph } from './Glyph';
import { radixShape, sizeColour } from './plot';
import type { ExploreState } from './state';

const METRIC_OPTIONS = METRIC_IDS.map((id) => ({
  id,
  label: METRICS[id].title,
  description: METRICS[id].description,
}));

interface SettingsProps {
  readonly entries: readonly Entry[];
  readonly state: ExploreState;
  readonly onChange: (change: Partial<ExploreState>) => void;
}

export function Settings({ entries, state, onChange }: SettingsProps): ReactElement {
  const targets = new Map(
    entries.map(({ record }) => [record.target, record.provenance?.technology ?? record.target]),
  );
  // Choosing the other axis's metric swaps the two.
  const setX = (x: MetricId): void => onChange({ x, y: x === state.y ? state.x : state.y });
  const setY = (y: MetricId): void => onChange({ y, x: y === state.x ? state.y : state.x });
  return (
    <>
      <Filter
        label="Field size in bits"
        values={valuesOf('bits', entries)}
        chosen={state.bits}
        legend={(bits) => <span className="size-swatch" style={{ background: sizeColour(bits) }} />}
        onChange={(bits) => onChange({ bits })}
      />
      <Filter
        label="Radix"
        values={valuesOf('radix', entries)}
        chosen={state.radix}
        legend={(radix) => <Glyph shape={radixShape(radix)} />}
        onChange={(radix) => onChange({ radix })}
      />
      <hr />
      <Select label="Horizontal axis" value={state.x} options={METRIC_OPTIONS} onChange={setX} />
      <Select label="Vertical axis" value={state.y} options={METRIC_OPTIONS} onChange={setY} />
      <Select
        label="Technology"
        value={state.target}
        options={[...targets].map(([id, label]) => ({ id, label }))}
        onChange={(target) => onChange({ target })}
      />
      <hr />
      <h2>Reading the chart</h2>
      <p className="note">
        Each point is one multiplier at one field size. Time and energy are for one multiplication, and both
        axes are logarithmic.
      </p>
      <p className="note">
        A design is on the <strong>Pareto front</strong> when no other of its size beats it on one axis
        without losing on the other. Steps join those designs.
      </p>
    </>
  );
}
