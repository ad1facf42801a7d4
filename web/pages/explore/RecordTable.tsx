import { ascending, descending } from 'd3-array';
import { type ReactElement, useEffect, useRef } from 'react';
import { METRICS, type MetricId, metricText } from '../../catalog/metrics';
import { type Entry, FACETS } from './entries';
import { Glyph } from './Glyph';
import { radixShape, sizeColour } from './plot';
import { COLUMNS, type Column, type ExploreState } from './state';
import type { Survey } from './survey';

interface ColumnSpec {
  readonly title: string;
  readonly value: (entry: Entry) => number | string | undefined;
  readonly text?: (entry: Entry) => string;
}

function metricColumn(id: MetricId): ColumnSpec {
  const { title, of } = METRICS[id];
  return { title, value: ({ record }) => of(record), text: ({ record }) => metricText(id, record) };
}

const SPECS: Readonly<Record<Column, ColumnSpec>> = {
  design: { title: 'Design', value: ({ design }) => design.id },
  bits: { title: 'Bits', value: FACETS.bits },
  radix: { title: 'Radix', value: FACETS.radix },
  cycles: { title: 'Cycles', value: ({ record }) => record.cycles },
  area: metricColumn('area'),
  time: metricColumn('time'),
  energy: metricColumn('energy'),
  clock: metricColumn('clock'),
  'area-time': metricColumn('area-time'),
};

interface RecordTableProps {
  readonly survey: Survey;
  readonly state: ExploreState;
  readonly pointed: string | undefined;
  readonly onPoint: (id: string | undefined) => void;
  readonly onChange: (change: Partial<ExploreState>) => void;
}

/** Scrolls the table alone: on a phone, `scrollIntoView` would take the page away from the chart. */
function revealSelectedRow(frame: HTMLElement): void {
  const row = frame.querySelector<HTMLElement>('tr[data-selected]');
  if (row === null) return;
  const underHeading = row.offsetTop - (frame.querySelector('thead')?.offsetHeight ?? 0);
  const atBottom = row.offsetTop + row.offsetHeight - frame.clientHeight;
  frame.scrollTop = Math.min(underHeading, Math.max(atBottom, frame.scrollTop));
}

export function RecordTable({ survey, state, pointed, onPoint, onChange }: RecordTableProps): ReactElement {
  const { shown, front, selected } = survey;
  const { value } = SPECS[state.sort];
  const compare = state.order === 'ascending' ? ascending : descending;
  const sortBy = (sort: Column): void =>
    onChange({
      sort,
      order: sort === state.sort && state.order === 'ascending' ? 'descending' : 'ascending',
    });

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current !== null) revealSelectedRow(frame.current);
  }, [selected]);

  return (
    <div ref={frame} className="record-table">
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" aria-sort={column === state.sort ? state.order : undefined}>
                <button type="button" onClick={() => sortBy(column)}>
                  {SPECS[column].title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody onPointerLeave={() => onPoint(undefined)} onBlur={() => onPoint(undefined)}>
          {shown
            .toSorted((a, b) => compare(value(a), value(b)))
            .map((entry) => (
              <tr
                key={entry.id}
                data-selected={entry === selected || undefined}
                data-pointed={entry.id === pointed || undefined}
                onPointerEnter={() => onPoint(entry.id)}
                onFocus={() => onPoint(entry.id)}
                onClick={() => onChange({ point: entry.id })}
              >
                <th scope="row">
                  <button
                    type="button"
                    className="mono"
                    aria-label={`${entry.design.id}, ${entry.record.bits} bits${front.has(entry) ? ', on the Pareto front' : ''}`}
                    aria-pressed={entry === selected}
                  >
                    <Glyph
                      shape={radixShape(entry.design.radix)}
                      colour={sizeColour(entry.record.bits)}
                      isFilled={front.has(entry)}
                    />
                    {entry.design.id}
                  </button>
                </th>
                {COLUMNS.slice(1).map((column) => (
                  <td key={column}>{SPECS[column].text?.(entry) ?? SPECS[column].value(entry)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
