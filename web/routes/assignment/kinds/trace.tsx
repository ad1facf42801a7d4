import type { ReactElement } from 'react';
import { ALL_DESIGNS } from '../../../catalog/designs';
import { type Fields, without } from '../../../config/fields';
import { multiplierFields, readMultiplierConfig, UNIT_KEYS } from '../../../config/multiplier';
import {
  cellName,
  MOST_CYCLES,
  type TraceSettings,
  type TraceSheet,
  traceTask,
} from '../../../course/assignment/kinds/trace';
import { inSmallField } from '../../../course/worksheet/options';
import type { TraceRow } from '../../../course/worksheet/types';
import { designOptions } from '../../../features/hardware/options';
import { Select } from '../../../ui/Select';
import { type Column, Table } from '../../../ui/Table';
import { TextField } from '../../../ui/TextField';
import { CountField } from '../shared';
import { type AnswerProps, type KindControls, LinkField, type SetUpProps } from './controls';

const LONGEST_CELL = 60;

/** A design in its usual 8-bit field, or modulo the p that was typed if it takes one. */
function fieldsFor(design: string, { p }: Fields): Fields {
  const usual = multiplierFields(readMultiplierConfig({ design }));
  const modulus: Fields = usual.poly === undefined ? { p: p ?? usual.p ?? '' } : { poly: usual.poly };
  return { ...inSmallField({ page: 'multiplier', fields: usual }), ...modulus };
}

function SetUp({
  item: { settings },
  sheet,
  onChange,
}: SetUpProps<TraceSettings, undefined, TraceSheet>): ReactElement {
  const { fields, cycles } = settings;
  const set = (change: Partial<TraceSettings>): void => onChange({ settings: { ...settings, ...change } });
  const modulus = 'poly' in fields ? 'poly' : 'p';
  return (
    <>
      <div className="item-fields">
        <Select
          label="Design"
          value={fields.design ?? ''}
          options={designOptions(ALL_DESIGNS)}
          onChange={(design) => set({ fields: fieldsFor(design, fields) })}
        />
        <TextField
          label={UNIT_KEYS[modulus].label}
          value={fields[modulus] ?? ''}
          onCommit={(text) => set({ fields: { ...without(fields, ['bits']), [modulus]: text } })}
        />
        <CountField
          label="Cycles"
          value={cycles}
          range={[1, MOST_CYCLES]}
          onChange={(count) => set({ cycles: count })}
        />
      </div>
      {sheet && (
        <p className="note">
          Each student gets other operands, and fills in{' '}
          {sheet.rows.flatMap(({ cells }) => cells).filter((cell) => cell === '').length} values, in{' '}
          {sheet.rows.length} of the run’s {sheet.cycles} cycles. Each value counts alike.
        </p>
      )}
      <LinkField
        pages={['multiplier']}
        onSource={(source) => set({ fields: without(source.fields, ['x', 'y']) })}
      />
    </>
  );
}

function Answer({ sheet, answer, onAnswer }: AnswerProps<TraceSheet>): ReactElement {
  const { givens, algorithm, notes, columns, rows } = sheet;
  const lines: Column<TraceRow> = { heading: 'Lines', cell: ({ work }) => work };
  const values = columns.map((heading, at): Column<TraceRow> => ({
    id: `value ${at}`,
    heading,
    cell: ({ cycle, cells }) =>
      cells[at] || (
        <input
          className="input"
          aria-label={`${heading} in cycle ${cycle}`}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={LONGEST_CELL}
          value={answer[cellName(cycle, at)] ?? ''}
          onChange={({ target }) => onAnswer({ ...answer, [cellName(cycle, at)]: target.value })}
        />
      ),
  }));
  return (
    <>
      <p>{traceTask(sheet)}</p>
      <p className="question-ask mono">{givens.join(', ')}</p>
      <div className="question-halves">
        <ol className="mono" aria-label="Algorithm">
          {algorithm.map(({ text, indent = 0 }, line) => (
            <li key={line} style={{ paddingLeft: `${1.5 * indent}ch` }}>
              {text}
            </li>
          ))}
        </ol>
        <ul aria-label="What the columns mean">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </div>
      <Table
        label="Cycles"
        className={sheet.isStacked ? 'trace-answer long' : 'trace-answer'}
        rows={rows}
        rowKey={({ cycle }) => cycle}
        columns={[
          { heading: 'Cycle', cell: ({ cycle }) => cycle },
          ...(rows.some(({ work }) => work !== '') ? [lines] : []),
          ...values,
        ]}
      />
    </>
  );
}

export const traceControls: KindControls<TraceSettings, undefined, TraceSheet> = {
  start: { settings: { fields: { design: 'r2im', p: '251' }, cycles: 9 } },
  points: 4,
  SetUp,
  Answer,
};
