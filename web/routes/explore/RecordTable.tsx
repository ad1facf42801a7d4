import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { columnsFor, SPECS } from '../../results/columns';
import { type Entry, longName, shortName } from '../../results/entries';
import type { Change, Column, ExploreState } from '../../results/state';
import { Glyph } from './Glyph';
import { colouringOf, colourOf, shapeOf } from './plot';
import './recordTable.css';

const ROW_PX = 26;

interface RecordTableProps {
  /** In the order shown. */
  readonly entries: readonly Entry[];
  /** Numbers the rows, whose order is then fixed. */
  readonly isRanking?: boolean;
  readonly front?: ReadonlySet<Entry>;
  readonly selected: string | undefined;
  readonly pointed?: string;
  readonly state: ExploreState;
  readonly onPoint?: (id: string | undefined) => void;
  readonly onChange: Change;
}

/** Only the rows in sight are in the page. */
export function RecordTable({
  entries,
  isRanking,
  front,
  selected,
  pointed,
  state,
  onPoint,
  onChange,
}: RecordTableProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- no memoised component is given the virtualiser
  const virtualiser = useVirtualizer({
    count: entries.length,
    getScrollElement: () => frame.current,
    estimateSize: () => ROW_PX,
    overscan: 4,
    paddingStart: ROW_PX,
    scrollPaddingStart: ROW_PX,
    useFlushSync: false,
  });
  const rows = virtualiser.getVirtualItems();
  const columns = useMemo(() => columnsFor(entries, state), [entries, state]);
  const colouring = colouringOf(state);

  // A new order is read from its top, and a new selection is brought into sight.
  const place = useMemo(() => entries.findIndex(({ id }) => id === selected), [entries, selected]);
  const order = `${state.sort} ${state.order}`;
  const shown = useRef({ order, selected: undefined as typeof selected });
  useEffect(() => {
    if (shown.current.order !== order) virtualiser.scrollToOffset(0);
    else if (shown.current.selected !== selected && place >= 0) {
      const [offset = 0] = virtualiser.getOffsetForIndex(place) ?? [];
      // By whole rows, so that the heading cuts none in half.
      virtualiser.scrollToOffset(Math.ceil(offset / ROW_PX) * ROW_PX);
    }
    shown.current = { order, selected };
  }, [virtualiser, order, selected, place]);

  const sortBy = (sort: Column): void =>
    onChange({
      sort,
      order: sort === state.sort && state.order === 'ascending' ? 'descending' : 'ascending',
    });
  const gap = (height: number): ReactElement => <tr aria-hidden="true" style={{ height }} />;

  return (
    <div ref={frame} className="record-table">
      <table aria-label={isRanking ? 'Ranking' : 'Records'} aria-rowcount={entries.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                data-column={column}
                aria-sort={!isRanking && column === state.sort ? state.order : undefined}
              >
                {isRanking ? (
                  SPECS[column].title
                ) : (
                  <button type="button" onClick={() => sortBy(column)}>
                    {SPECS[column].title}
                  </button>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onPointerLeave={() => onPoint?.(undefined)} onBlur={() => onPoint?.(undefined)}>
          {gap((rows[0]?.start ?? ROW_PX) - ROW_PX)}
          {rows.map(({ index }) => {
            const entry = entries[index];
            if (entry === undefined) return null;
            const { id, record } = entry;
            return (
              <tr
                key={id}
                aria-rowindex={index + 2}
                data-selected={id === selected || undefined}
                data-pointed={id === pointed || undefined}
                onPointerEnter={() => onPoint?.(id)}
                onFocus={() => onPoint?.(id)}
                onClick={() => onChange({ point: id })}
              >
                <th scope="row">
                  <button
                    type="button"
                    className="mono"
                    aria-label={`${longName(record)}${front?.has(entry) ? ', on the Pareto front' : ''}`}
                    aria-pressed={id === selected}
                  >
                    {isRanking && <span className="note">{index + 1}.</span>}
                    {front && (
                      <Glyph
                        shape={shapeOf(entry)}
                        colour={colourOf(colouring, record[colouring])}
                        isFilled={front.has(entry)}
                      />
                    )}
                    {shortName(record)}
                  </button>
                </th>
                {columns.slice(1).map((column) => (
                  <td key={column} data-column={column}>
                    {SPECS[column].text?.(entry) ?? SPECS[column].value(entry)}
                  </td>
                ))}
              </tr>
            );
          })}
          {gap(virtualiser.getTotalSize() - (rows.at(-1)?.end ?? ROW_PX))}
        </tbody>
      </table>
    </div>
  );
}
