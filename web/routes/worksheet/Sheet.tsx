import { memo, type ReactElement } from 'react';
import { quantity } from '../../config/numberText';
import { codeOf } from '../../course/worksheet/key';
import type { ScheduleVariant, TraceRow, TraceVariant, Variant } from '../../course/worksheet/types';
import { indices, itemAt } from '../../math/lists';
import { type Column, Table } from '../../ui/Table';
import { Grid } from './Grid';

function Givens({ givens }: { readonly givens: readonly string[] }): ReactElement | null {
  if (givens.length === 0) return null;
  return (
    <ul className="sheet-givens mono" aria-label="Given">
      {givens.map((given) => (
        <li key={given}>{given}</li>
      ))}
    </ul>
  );
}

interface TraceTableProps {
  readonly columns: readonly string[];
  readonly rows: readonly TraceRow[];
}

function RowTable({ columns, rows }: TraceTableProps): ReactElement {
  const lines: Column<TraceRow> = { heading: 'Lines', cell: ({ work }) => work };
  return (
    <Table
      label="Cycles"
      className="sheet-trace"
      rows={rows}
      rowKey={({ cycle }) => cycle}
      columns={[
        { heading: 'Cycle', cell: ({ cycle }) => cycle },
        ...(rows.some(({ work }) => work !== '') ? [lines] : []),
        ...columns.map((heading, at) => ({
          id: `value ${at}`,
          heading,
          cell: ({ cells }: TraceRow) => cells[at],
        })),
      ]}
    />
  );
}

/** A line for each value. Its headers span rows, which the shared table cannot do. */
function StackedTable({ columns, rows }: TraceTableProps): ReactElement {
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

function TraceSheet({ sheet, answers }: TraceSheetProps): ReactElement {
  const { givens, algorithm, columns, notes, cycles, rows, isStacked } = sheet;
  const [first, last] = [itemAt(rows, 0).cycle, itemAt(rows, rows.length - 1).cycle];
  const isWhole = rows.length === cycles;
  const TraceTable = isStacked ? StackedTable : RowTable;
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
        <TraceTable columns={columns} rows={answers?.rows ?? rows} />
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

interface ScheduleSheetProps {
  readonly sheet: ScheduleVariant['sheet'];
  readonly answers?: ScheduleVariant['key'];
}

function OperationTable({
  sheet,
  answers,
  ids,
}: ScheduleSheetProps & { readonly ids: readonly number[] }): ReactElement {
  const columns: Column<number>[] = [
    { heading: 'No.', cell: (id) => `#${id}` },
    { heading: 'Operation', cell: (id) => sheet.operations[id] },
    { heading: 'Unit', cell: (id) => answers?.operations[id]?.unit },
    { heading: 'Start', cell: (id) => answers?.operations[id]?.start },
    { heading: 'Value', cell: (id) => answers?.operations[id]?.value },
  ];
  const shown = sheet.arithmetic === undefined ? columns.slice(0, -1) : columns;
  return (
    <Table label="Operations" className="sheet-operations" columns={shown} rows={ids} rowKey={(id) => id} />
  );
}

function taskText({ units, hasPorts, arithmetic = '', grid }: ScheduleVariant['sheet']): string {
  const drawing =
    grid.cyclesEach === 1
      ? 'Draw each in the grid.'
      : `A column of the grid is ${grid.cyclesEach} cycles: sketch the products there, and give exact cycles in the table.`;
  const rule = hasPorts
    ? 'it reads in s − 2 and s − 1, and is written in s + L, when its unit can start again. Its readers can start in s + L + 3. ' +
      'A cycle has room for one read and one write. The length is the cycle of the last write.'
    : 'its readers and its unit can start in cycle s + L.';
  return (
    `Finish these operations as early as you can, from cycle 0, on ${units}. A unit does one at a time. ` +
    `#n is the result of operation n: if that starts in cycle s and takes L cycles, ${rule} ${drawing} ${arithmetic}`
  );
}

function markingText(
  { units, arithmetic }: ScheduleVariant['sheet'],
  answers: ScheduleVariant['key'],
): string {
  const { cycles, lowerBound, isLazy } = answers;
  return [
    `One schedule on ${units}. Any other schedule of the same length that keeps the rules is right too.`,
    cycles === lowerBound
      ? 'None is shorter.'
      : `This is the shortest that the search found: a shorter one may exist, but none below ${lowerBound} cycles.`,
    isLazy && arithmetic !== undefined
      ? 'This core keeps values below 2p, so a value that differs by p is right too.'
      : '',
  ].join(' ');
}

function ScheduleSheet(props: ScheduleSheetProps): ReactElement {
  const { sheet, answers } = props;
  const ids = indices(sheet.operations.length);
  const half = Math.ceil(ids.length / 2);
  return (
    <>
      <p>{answers ? markingText(sheet, answers) : taskText(sheet)}</p>
      <Givens givens={sheet.givens} />
      <div className="sheet-halves">
        <OperationTable {...props} ids={ids.slice(0, half)} />
        {ids.length > 1 && <OperationTable {...props} ids={ids.slice(half)} />}
      </div>
      <Grid shape={sheet.grid} bars={answers?.operations ?? []} />
      <p className="sheet-answer">
        Length:{' '}
        {answers ? (
          <strong>{quantity(answers.cycles, 'cycle')}</strong>
        ) : (
          <>
            <span className="sheet-blank" /> cycles
          </>
        )}
      </p>
    </>
  );
}

interface SheetProps {
  readonly variant: Variant;
  readonly number: number;
  readonly seed: number;
  readonly title: string;
  readonly isKey: boolean;
}

/** One variant's page. A sheet's body is never handed the key, and only a key shows the seed that makes it. */
export const Sheet = memo(function Sheet({ variant, number, seed, title, isKey }: SheetProps): ReactElement {
  const usualTitle = variant.kind === 'trace' ? 'Trace the hardware' : 'Schedule the operations';
  return (
    <article className="sheet" aria-label={`Variant ${number}`}>
      <div className="sheet-repeated">
        <div className="sheet-head">
          <h2>{title.trim() || usualTitle}</h2>
          <p>
            <strong>Variant {number}</strong> · {codeOf(variant)}
            {isKey && ` · seed ${seed}`}
          </p>
          <p>{variant.sheet.subject}</p>
          {isKey ? (
            <strong>Answer key</strong>
          ) : (
            <p>
              Name <span className="sheet-blank sheet-name" />
            </p>
          )}
        </div>
      </div>
      <div className="sheet-body">
        {variant.kind === 'trace' ? (
          <TraceSheet sheet={variant.sheet} answers={isKey ? variant.key : undefined} />
        ) : (
          <ScheduleSheet sheet={variant.sheet} answers={isKey ? variant.key : undefined} />
        )}
      </div>
    </article>
  );
});
