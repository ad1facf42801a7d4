import { type ReactElement, useMemo, useState } from 'react';
import { sortEntries } from '../../../results/columns';
import type { Entry } from '../../../results/entries';
import { Picture } from '../../../ui/Picture';
import type { Plot } from '../../../views/scatter/layout';
import { createScatter } from '../../../views/scatter/scatter';
import { RecordTable } from '../RecordTable';
import type { TabProps } from './types';

interface ChartProps extends Pick<TabProps, 'state' | 'onChange'> {
  readonly plot: Plot;
  readonly entries: readonly Entry[];
  readonly front?: ReadonlySet<Entry>;
  readonly caption: ReactElement | string;
}

/** A plot and its table, which point and select together. */
export function Chart({ plot, entries, front, caption, state, onChange }: ChartProps): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const { sort, order } = state;
  const sorted = useMemo(() => sortEntries(entries, { sort, order }), [entries, sort, order]);
  const description = `${plot.y.title} against ${plot.x.title.toLowerCase()}, on log axes. The table lists the same points.`;
  return (
    <>
      <div className="explore-chart">
        <Picture
          create={createScatter}
          props={{
            plot,
            description,
            pointed,
            onPoint: setPointed,
            onSelect: (point) => onChange({ point }),
          }}
        />
      </div>
      <p className="note explore-caption">{caption}</p>
      <RecordTable
        entries={sorted}
        front={front}
        selected={plot.selected}
        pointed={pointed}
        state={state}
        onPoint={setPointed}
        onChange={onChange}
      />
    </>
  );
}
