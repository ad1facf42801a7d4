import type { ReactElement, ReactNode } from 'react';
import { METRIC_IDS, type MetricId, METRICS } from '../../catalog/metrics';
import { useSaving } from '../../features/export/useSaving';
import { fileOf, type Row } from '../../results/rows';
import { Select } from '../../ui/Select';

const METRIC_OPTIONS = METRIC_IDS.map((id) => ({
  id,
  label: METRICS[id].title,
  description: METRICS[id].description,
}));
const MEDIA_TYPES = { csv: 'text/csv', json: 'application/json' } as const;

interface MetricSelectProps {
  readonly label: string;
  readonly value: MetricId;
  readonly onChange: (id: MetricId) => void;
}

export function MetricSelect(props: MetricSelectProps): ReactElement {
  return <Select {...props} options={METRIC_OPTIONS} />;
}

interface ToolbarProps {
  /** For the file. */
  readonly name: string;
  /** The view's data, if it has any. */
  readonly rows: (() => readonly Row[]) | undefined;
  readonly children?: ReactNode;
}

/** A view's own controls, and the buttons that save its data. */
export function Toolbar({ name, rows, children }: ToolbarProps): ReactElement {
  const { save, status } = useSaving();
  const saveAs = (type: keyof typeof MEDIA_TYPES): void =>
    save(() => {
      const blob = new Blob([fileOf(rows?.() ?? [], type)], { type: MEDIA_TYPES[type] });
      return Promise.resolve({ name: `fieldscope-${name}.${type}`, blob });
    });
  return (
    <div className="explore-toolbar">
      {children}
      <div className="explore-save" role="group" aria-label="Save this view’s data">
        {(['csv', 'json'] as const).map((type) => (
          <button
            key={type}
            type="button"
            className="button"
            disabled={!rows}
            title="Save this view’s data"
            onClick={() => saveAs(type)}
          >
            {type.toUpperCase()}
          </button>
        ))}
      </div>
      {status?.isFailure && (
        <p className="field-error" role="alert">
          {status.text}
        </p>
      )}
    </div>
  );
}
