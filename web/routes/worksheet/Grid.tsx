import type { ReactElement } from 'react';
import { READ_CYCLES } from '../../compiler/schedule/problem';
import type { GridShape, ScheduledOperation } from '../../course/worksheet/types';
import { indices } from '../../math/lists';

const [LEFT, WIDTH, ROW] = [38, 660, 21];
/** A bar that is cut shorter than this by a strip's end has its number in the next or the last strip. */
const LEAST_LABELLED = 20;

interface GridProps {
  readonly shape: GridShape;
  /** By id. None on a blank grid. */
  readonly bars: readonly ScheduledOperation[];
}

function Strip({
  shape: { units, cyclesEach, columns },
  bars,
  index,
}: GridProps & { readonly index: number }): ReactElement {
  const span = columns * cyclesEach;
  const from = index * span;
  const x = (cycle: number): number => LEFT + (WIDTH * Math.max(0, Math.min(span, cycle - from))) / span;
  const y = (row: number): number => (row + 1) * ROW;
  const starts = indices(columns + 1).map((column) => from + column * cyclesEach);
  const lines = [
    ...starts.map((cycle) => `M${x(cycle)} ${y(0)}V${y(units.length)}`),
    ...indices(units.length + 1).map((row) => `M${LEFT} ${y(row)}h${WIDTH}`),
  ];
  const labelled = starts.slice(0, -1).filter((_, column) => cyclesEach > 1 || column % 5 === 0);
  const boxes = bars.flatMap(({ unit, start, end }, id) => [
    { id, unit, start, end },
    { id, unit: 'read' as const, start: start - READ_CYCLES, end: start },
    { id, unit: 'write' as const, start: end, end: end + 1 },
  ]);
  return (
    <svg
      width={LEFT + WIDTH + 1}
      height={y(units.length) + 1}
      role="img"
      aria-label={`Grid of cycles ${from} to ${from + span - 1}, with rows for ${units.join(', ')}`}
    >
      <path d={lines.join('')} />
      {labelled.map((cycle) => (
        <text key={cycle} x={x(cycle) + 2} y={ROW - 4}>
          {cycle}
        </text>
      ))}
      {units.map((unit, row) => (
        <text key={unit} y={y(row) + 15}>
          {unit}
        </text>
      ))}
      {boxes.map(({ id, unit, start, end }) => {
        const [row, width] = [units.indexOf(unit), x(end) - x(start)];
        if (row < 0 || width === 0) return null;
        return (
          <g key={`${unit} ${id}`} transform={`translate(${x(start)} ${y(row)})`}>
            <rect width={width} height={ROW} />
            {width >= LEAST_LABELLED && (
              <text x={width / 2} y={15} textAnchor="middle">
                {id}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function Grid(props: GridProps): ReactElement {
  return (
    <div className="sheet-scroll sheet-grid" tabIndex={0} role="group" aria-label="Gantt grid">
      {indices(props.shape.strips).map((index) => (
        <Strip key={index} {...props} index={index} />
      ))}
    </div>
  );
}
