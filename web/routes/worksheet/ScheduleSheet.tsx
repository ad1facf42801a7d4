import type { ReactElement } from 'react';
import { quantity } from '../../config/numberText';
import type { ScheduleVariant } from '../../course/worksheet/types';
import { indices } from '../../math/lists';
import { Givens } from './Givens';
import { Grid } from './Grid';

interface ScheduleSheetProps {
  readonly sheet: ScheduleVariant['sheet'];
  readonly answers?: ScheduleVariant['key'];
}

function OperationTable({
  sheet,
  answers,
  ids,
}: ScheduleSheetProps & { readonly ids: readonly number[] }): ReactElement {
  const hasValues = sheet.arithmetic !== undefined;
  return (
    <table className="sheet-operations">
      <thead>
        <tr>
          {['No.', 'Operation', 'Unit', 'Start', ...(hasValues ? ['Value'] : [])].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="mono">
        {ids.map((id) => {
          const placed = answers?.operations[id];
          return (
            <tr key={id}>
              <th scope="row">#{id}</th>
              <td>{sheet.operations[id]}</td>
              <td>{placed?.unit}</td>
              <td>{placed?.start}</td>
              {hasValues && <td>{placed?.value}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function taskText({ units, arithmetic = '', grid }: ScheduleVariant['sheet']): string {
  const drawing =
    grid.cyclesEach === 1
      ? 'Draw each in the grid.'
      : `A column of the grid is ${grid.cyclesEach} cycles: sketch the products there, and give exact cycles in the table.`;
  return (
    `Finish these operations as early as you can, from cycle 0, on ${units}. A unit does one at a time. ` +
    `#n is the result of operation n: if that starts in cycle s and takes L cycles, its readers and its unit can start in cycle s + L. ${drawing} ${arithmetic}`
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

export function ScheduleSheet(props: ScheduleSheetProps): ReactElement {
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
