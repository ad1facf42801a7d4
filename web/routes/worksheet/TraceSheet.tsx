import type { ReactElement } from 'react';
import type { TraceRow, TraceVariant } from '../../course/worksheet/types';
import { itemAt } from '../../math/lists';
import { Givens } from './Givens';

interface TableProps {
  readonly columns: readonly string[];
  readonly rows: readonly TraceRow[];
}

function RowTable({ columns, rows }: TableProps): ReactElement {
  const hasWork = rows.some(({ work }) => work !== '');
  return (
    <table className="sheet-trace">
      <thead>
        <tr>
          <th scope="col" className="sheet-cycle">
            Cycle
          </th>
          {hasWork && (
            <th scope="col" className="sheet-work">
              Lines
            </th>
          )}
          {columns.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cycle, work, cells }) => (
          <tr key={cycle}>
            <th scope="row">{cycle}</th>
            {hasWork && <td>{work}</td>}
            {cells.map((cell, column) => (
              <td key={column} className="mono">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A line for each value. */
function StackedTable({ columns, rows }: TableProps): ReactElement {
  return (
    <table className="sheet-stack">
      {rows.map(({ cycle, work, cells }) => (
        <tbody key={cycle}>
          {cells.map((cell, column) => (
            <tr key={column}>
              {column === 0 && (
                <th scope="rowgroup" rowSpan={cells.length}>
                  Cycle {cycle}
                  {work !== '' && <p>lines {work}</p>}
                </th>
              )}
              <th scope="row">{columns[column]}</th>
              <td className="mono">{cell}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

interface TraceSheetProps {
  readonly sheet: TraceVariant['sheet'];
  readonly answers?: TraceVariant['key'];
}

export function TraceSheet({ sheet, answers }: TraceSheetProps): ReactElement {
  const { givens, algorithm, columns, notes, cycles, rows, isStacked } = sheet;
  const [first, last] = [itemAt(rows, 0).cycle, itemAt(rows, rows.length - 1).cycle];
  const isWhole = rows.length === cycles;
  const Table = isStacked ? StackedTable : RowTable;
  return (
    <>
      {!answers && (
        <p>
          Fill in {isWhole ? 'every blank' : `cycles ${first} to ${last} of the ${cycles}`}.{' '}
          {first === 1 ? 'Cycle 0 loads the registers.' : `The registers of cycle ${first} are given.`} A dash
          marks a value that is not in use. Bits and digits count from 0, the lowest.
        </p>
      )}
      <Givens givens={givens} />
      {!answers && (
        <div className="sheet-halves">
          <ol className="sheet-algorithm mono" aria-label="Algorithm">
            {algorithm.map(({ text, indent = 0 }, line) => (
              <li key={line} style={{ paddingLeft: `${1.5 * indent}ch` }}>
                {text}
              </li>
            ))}
          </ol>
          <ul className="sheet-notes" aria-label="What the columns mean">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="sheet-scroll" tabIndex={0} role="group" aria-label="Trace">
        <Table columns={columns} rows={answers?.rows ?? rows} />
      </div>
      {isWhole && (
        <p className="sheet-answer">
          Result:{' '}
          {answers ? <strong className="mono">{answers.result}</strong> : <span className="sheet-blank" />}
        </p>
      )}
    </>
  );
}
