import { type CSSProperties, type ReactElement, useCallback, useMemo, useState } from 'react';
import { DESIGNS } from '../../../catalog/designs';
import { MAX_MULTIPLIERS } from '../../../catalog/hardware';
import { multipliersOf } from '../../../compiler/machine';
import { editKey, type Edits } from '../../../compiler/schedule/edits';
import { editFields, readEdits } from '../../../config/edits';
import { type Fields, only } from '../../../config/fields';
import { PAGE_TITLES } from '../../../config/link';
import { quantity } from '../../../config/numberText';
import {
  PORTS_RULE,
  SCHEDULE_PAGES,
  type ScheduleRun,
  type ScheduleSettings,
  type ScheduleSheet,
} from '../../../course/assignment/kinds/schedule';
import { designOptions } from '../../../features/hardware/options';
import { faultOf, useTask } from '../../../features/tasks/useTask';
import { EditTools } from '../../../features/workbench/editing/EditTools';
import { type EditHistory, useEditor } from '../../../features/workbench/editing/useEditor';
import { itemAt } from '../../../math/lists';
import { Checkbox } from '../../../ui/Checkbox';
import { Picture } from '../../../ui/Picture';
import { Select } from '../../../ui/Select';
import { createGantt } from '../../../views/gantt';
import { CountField, worker } from '../shared';
import { type AnswerProps, type KindControls, LinkField, type SetUpProps } from './controls';

const PROGRAMS: readonly { readonly label: string; readonly fields: Fields }[] = [
  { label: 'Jacobian', fields: { curve: 'teach8', coords: 'jacobian', formulas: 'baldwin', method: 'da' } },
  {
    label: 'Projective',
    fields: { curve: 'teach8', coords: 'projective', formulas: 'baldwin', method: 'da' },
  },
  { label: 'Edwards', fields: { curve: 'edwards8', coords: 'edwards', formulas: 'dedicated', method: 'da' } },
];
const [LINKED, ANY_BLOCK] = ['linked', 'Drawn for each student'];

function SetUp({
  item: { settings },
  sheet,
  onChange,
}: SetUpProps<ScheduleSettings, undefined, ScheduleSheet>): ReactElement {
  const { page, fields, block, variesMuls } = settings;
  const set = (change: Partial<ScheduleSettings>): void => onChange({ settings: { ...settings, ...change } });
  const program = PROGRAMS.find((each) =>
    Object.entries(each.fields).every(([key, is]) => fields[key] === is),
  );
  const blocks = sheet?.blocks ?? (block === undefined ? [] : [block]);
  const muls = Number(fields.muls ?? 1);
  return (
    <>
      <div className="item-fields">
        <Select
          label="Formulas"
          value={program?.label ?? LINKED}
          options={[
            ...PROGRAMS.map(({ label }) => ({ id: label, label })),
            ...(program ? [] : [{ id: LINKED, label: `From a link to the ${PAGE_TITLES[page]} page` }]),
          ]}
          onChange={(id) => {
            const hardware = only(fields, (key) => ['machine', 'design', 'muls'].includes(key));
            set({
              page: 'core',
              fields: { ...PROGRAMS.find(({ label }) => label === id)?.fields, ...hardware },
              block: undefined,
            });
          }}
        />
        <Select
          label="Block"
          value={block ?? ANY_BLOCK}
          options={[ANY_BLOCK, ...blocks].map((label) => ({ id: label, label }))}
          onChange={(id) => set({ block: id === ANY_BLOCK ? undefined : id })}
        />
        <Select
          label="Design"
          value={fields.design ?? ''}
          options={designOptions(DESIGNS)}
          onChange={(design) => set({ fields: { ...fields, design } })}
        />
        <CountField
          label="Multipliers"
          value={muls}
          range={[1, MAX_MULTIPLIERS]}
          onChange={(count) => set({ fields: { ...fields, muls: String(count) } })}
        />
        {muls > 2 && (
          <Checkbox
            label={`Vary them, 2 to ${muls}`}
            isChecked={variesMuls}
            onChange={(isOn) => set({ variesMuls: isOn })}
          />
        )}
      </div>
      {sheet && (
        <p className="note">
          The class shares {quantity(sheet.variants, 'variant')}. The scheduler’s best earns all the points,
          what “Pull left” alone reaches earns none, and the cycles between count alike.
        </p>
      )}
      <LinkField
        pages={SCHEDULE_PAGES}
        onSource={(source) =>
          set({
            page: SCHEDULE_PAGES.find((each) => each === source.page),
            fields: source.fields,
            block: undefined,
          })
        }
      />
    </>
  );
}

interface BoardProps {
  readonly run: ScheduleRun;
  /** The schedule, as a link's `edit.BLOCK` holds it. It may be a move ahead of the run. */
  readonly text: string;
  readonly onText: (text: string) => void;
}

function Board({ run: { program, operations, cycles }, text, onText }: BoardProps): ReactElement {
  const block = itemAt(program.blocks, 0);
  const key = editKey(block.name);
  const [{ past, future }, setSteps] = useState<{ past: string[]; future: string[] }>({
    past: [],
    future: [],
  });
  const [selected, onSelect] = useState<number>();
  const [hovered, onHover] = useState<number>();
  const [cycle, onSeek] = useState(0);
  const go = (to: string, steps: { past: string[]; future: string[] }): void => {
    setSteps(steps);
    onText(to);
  };
  const commit: EditHistory['commit'] = (edits, seen) => {
    if (seen?.sel) onSelect(seen.sel.id);
    go(editFields(edits)[key] ?? text, { past: [text, ...past], future: [] });
  };
  const [before, after] = [past[0], future[0]];
  const history: EditHistory = {
    edits: useMemo((): Edits => readEdits({ [key]: text }) ?? {}, [key, text]),
    canEdit: true,
    commit,
    restart: commit,
    undo:
      before === undefined ? undefined : () => go(before, { past: past.slice(1), future: [text, ...future] }),
    redo:
      after === undefined ? undefined : () => go(after, { past: [text, ...past], future: future.slice(1) }),
  };
  const visit = { block: 0, start: 0, end: block.length, bitIndex: 0, bit: false, exit: 0 };
  const editing = useEditor(
    program,
    { block, visit, offset: cycle, isEnd: false },
    history,
    'challenge',
    ({ sel }) => onSelect(sel?.id),
  );
  const muls = multipliersOf(program.machine).count;
  const hasPorts = program.machine.kind === 'lean';
  return (
    <>
      <p className="question-ask" data-testid="standing">
        Your schedule takes {quantity(cycles, 'cycle')} on the core.
      </p>
      <div className="schedule-answer" style={{ '--rows': muls + (hasPorts ? 2 : 1) } as CSSProperties}>
        <Picture
          create={createGantt}
          props={{
            block,
            operations,
            start: 0,
            muls,
            hasPorts,
            cycle,
            selected,
            hovered,
            onSelect,
            onHover,
            editing,
            onSeek,
          }}
        />
      </div>
      <EditTools editor={editing} selected={selected} canEnd={false} />
    </>
  );
}

function Answer({ sheet, answer, onAnswer }: AnswerProps<ScheduleSheet>): ReactElement {
  const text = answer.schedule || sheet.serial;
  const task = useTask(useCallback(() => worker.runSchedule(sheet, text), [sheet, text]));
  const fault = faultOf(task);
  return (
    <>
      <p>
        The block “{sheet.title}” runs on {sheet.units}. {sheet.hasPorts && PORTS_RULE}
      </p>
      {fault !== undefined ? (
        <p className="field-error" role="alert">
          {fault}{' '}
          <button
            type="button"
            className="link-button"
            onClick={task.status.kind === 'refused' ? () => onAnswer({}) : task.retry}
          >
            {task.status.kind === 'refused' ? 'Start again' : 'Try again'}
          </button>
        </p>
      ) : (
        task.latest && (
          <Board
            run={task.latest}
            text={text}
            onText={(next) => onAnswer(next === sheet.serial ? {} : { schedule: next })}
          />
        )
      )}
      <ul className="question-operations mono" aria-label="Operations">
        {sheet.operations.map((operation, id) => (
          <li key={id}>{operation}</li>
        ))}
      </ul>
    </>
  );
}

export const scheduleControls: KindControls<ScheduleSettings, undefined, ScheduleSheet> = {
  start: {
    settings: {
      page: 'core',
      fields: { ...itemAt(PROGRAMS, 0).fields, design: 'r2im', muls: '3' },
      variesMuls: true,
    },
  },
  points: 4,
  SetUp,
  Answer,
};
