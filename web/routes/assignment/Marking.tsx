import { greatest, mean, median, sort } from 'd3-array';
import { type ReactElement, useMemo, useState } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import { quote } from '../../config/fields';
import { quantity } from '../../config/numberText';
import { type Assignment, fileNameOf, idOf, kindOf, titleOf } from '../../course/assignment/files';
import {
  type Gradebook,
  gradebookTable,
  labelOf,
  type QuestionResult,
  type Row,
  type Score,
  totalOf,
} from '../../course/assignment/gradebook';
import type { Received } from '../../course/assignment/inbox';
import { toCsv } from '../../export/csv';
import { useSaving } from '../../features/export/useSaving';
import { faultOf, type Task, type TaskContext, useTask } from '../../features/tasks/useTask';
import { itemAt } from '../../math/lists';
import { problemOf } from '../../math/refusal';
import { Banner, Progress } from '../../ui/Banner';
import { Icon } from '../../ui/Icon';
import { Select } from '../../ui/Select';
import { type Column, Table } from '../../ui/Table';
import { withWorker } from '../../workers/start';
import { Columns, FileButton, SavingStatus, type UseProps } from './shared';
import { assignments } from './stores';

interface ScoreTableProps {
  readonly title: string;
  readonly assignment: Assignment;
  readonly scores: readonly Score[];
}

function bringIntoView(element: HTMLElement | null): void {
  if (element) scrollIntoView(element, { block: 'nearest', scrollMode: 'if-needed' });
}

/** One student's marks, and the reason for each. */
export function ScoreTable({ title, assignment: { items }, scores }: ScoreTableProps): ReactElement {
  return (
    <section className="assignment-card" aria-label={title} ref={bringIntoView}>
      <h2>
        {title}: {totalOf(scores)} of {totalOf(items)}
      </h2>
      <Table
        label="Marks by question"
        rows={items}
        rowKey={({ id }) => id}
        columns={[
          { heading: 'Question', cell: (item, at) => `${labelOf(at)} ${kindOf(item).title}` },
          { heading: 'Points', cell: ({ points }, at) => `${itemAt(scores, at).points} of ${points}` },
          { heading: 'Why', isText: true, cell: (_, at) => itemAt(scores, at).detail },
        ]}
      />
    </section>
  );
}

const QUESTION_COLUMNS: readonly Column<QuestionResult>[] = [
  { heading: 'Question', isText: true, cell: ({ label, title }) => `${label}. ${title}` },
  {
    heading: 'Mean',
    sortValue: ({ share }) => share,
    cell: ({ share }) => (
      <span className="class-mean">
        <span aria-hidden>
          <span style={{ width: `${100 * share}%` }} />
        </span>
        {Math.round(100 * share)} %
      </span>
    ),
  },
  {
    heading: 'Missed',
    description: 'Students who lost any of its points',
    sortValue: ({ missed }) => missed,
    cell: ({ missed }) => missed,
  },
  {
    heading: 'Blank',
    description: 'Students who gave no answer',
    sortValue: ({ blank }) => blank,
    cell: ({ blank }) => blank,
  },
];

function Results({
  assignment,
  gradebook,
}: {
  readonly assignment: Assignment;
  readonly gradebook: Gradebook;
}): ReactElement {
  const { rows, questions, outOf } = gradebook;
  const [selected, setSelected] = useState<Row>();
  const columns = useMemo(
    (): Column<Row>[] => [
      { heading: 'ID', cell: ({ id }) => id, sortValue: ({ id }) => id },
      { heading: 'Name', isText: true, cell: ({ name }) => name, sortValue: ({ name }) => name },
      { heading: `Total of ${outOf}`, cell: ({ total }) => total, sortValue: ({ total }) => total },
      ...questions.map(({ label, title }, at): Column<Row> => {
        const points = ({ scores }: Row): number => itemAt(scores, at).points;
        return { heading: label, description: title, cell: points, sortValue: points };
      }),
      ...(rows.some(({ notes }) => notes.length > 0)
        ? [
            {
              heading: 'Look at',
              isText: true,
              cell: ({ notes }: Row) => notes.join(' '),
              sortValue: ({ notes }: Row) => notes[0],
            },
          ]
        : []),
    ],
    [rows, questions, outOf],
  );
  const student = selected && rows.includes(selected) ? selected : undefined;
  const worstFirst = useMemo(() => questions.toSorted((a, b) => a.share - b.share), [questions]);
  const figure = (value = 0): number => Math.round(10 * value) / 10;
  // A note far down a long class would go unseen.
  const notedFirst = useMemo(() => sort(rows, ({ notes }) => notes.length === 0), [rows]);
  const totals = rows.map(({ total }) => total);
  return (
    <>
      <section className="assignment-card" aria-label="What the class missed">
        <h2>What the class missed, worst first</h2>
        <Table label="Questions" columns={QUESTION_COLUMNS} rows={worstFirst} rowKey={({ label }) => label} />
      </section>
      <section className="assignment-card" aria-label="Gradebook">
        <h2>
          Gradebook{' '}
          <span className="note">
            Mean {figure(mean(totals))}, median {figure(median(totals))}. Select a student for the reasons.
          </span>
        </h2>
        <Table
          label="Students"
          className="gradebook"
          overflow="scroll"
          columns={columns}
          rows={notedFirst}
          rowKey={(row) => rows.indexOf(row)}
          current={student && rows.indexOf(student)}
          onSelect={setSelected}
        />
      </section>
      {student && (
        <ScoreTable
          key={student.file}
          title={`${student.name} (${student.id})`}
          assignment={assignment}
          scores={student.scores}
        />
      )}
    </>
  );
}

function useGradebook(assignment: Assignment | undefined, received: readonly Received[]): Task<Gradebook> {
  return useTask(
    useMemo(
      () =>
        assignment && received.length > 0
          ? ({ signal, report }: TaskContext<Gradebook>) =>
              withWorker('yosys', signal, ({ run }) =>
                withWorker('assignment', signal, (service) =>
                  service.markClass(assignment, received, report, (...args) => run(...args).catch(problemOf)),
                ),
              )
          : undefined,
      [assignment, received],
    ),
  );
}

interface MarkingProps extends UseProps {
  /** Every file so far. */
  readonly received: readonly Received[];
  readonly onClear: () => void;
}

export function Marking({ received, onClear, tabs, banner, onFiles }: MarkingProps): ReactElement {
  const stored = assignments.useEntries();
  const [picked, setPicked] = useState<string>();
  // A marking copy that was dropped here goes before this browser's version of it.
  const dropped = received.flatMap((file) => (file.type === 'assignment' ? [file.content] : [])).reverse();
  const known = [...dropped, ...stored].filter(
    (each, at, all) => all.findIndex(({ secret }) => secret === each.secret) === at,
  );
  const answered = received.flatMap((file) => (file.type === 'submission' ? [file.content.handout] : []));
  const countFor = (assignment: Assignment): number => {
    const id = idOf(assignment);
    return answered.filter((handout) => handout.id === id).length;
  };
  const assignment = known.find(({ secret }) => secret === picked) ?? greatest(known, countFor);
  const task = useGradebook(assignment, received);
  const gradebook = task.value;
  const skipped =
    gradebook?.skipped ??
    (assignment
      ? []
      : received.flatMap((file) =>
          file.type === 'unread' ? [{ file: file.name, reason: file.fault }] : [],
        ));
  const saving = useSaving();
  const halt = task.status.kind === 'cancelled' ? 'Marking was cancelled.' : faultOf(task);
  const lacksCopy = answered.length > 0 && known.every((each) => countFor(each) === 0);

  const side = (
    <>
      {tabs}
      <h1>Mark an assignment</h1>
      {assignment && (
        <Select
          label="Assignment"
          value={assignment.secret}
          options={known.map((each) => ({
            id: each.secret,
            label: titleOf(each),
            description: `${dropped.includes(each) ? 'From a file' : 'In this browser'} · ${quantity(countFor(each), 'submission')}`,
          }))}
          onChange={setPicked}
        />
      )}
      <FileButton
        isMultiple
        className={received.length === 0 ? 'button primary' : 'button'}
        onFiles={onFiles}
      >
        Add submissions
      </FileButton>
      {assignment && gradebook && gradebook.rows.length > 0 && (
        <button
          type="button"
          className="button primary"
          onClick={() =>
            saving.save(() =>
              Promise.resolve({
                name: fileNameOf({ type: 'assignment', content: assignment }, 'gradebook.csv'),
                blob: new Blob([toCsv(gradebookTable(gradebook))], { type: 'text/csv' }),
              }),
            )
          }
        >
          <Icon name="download" /> Save the gradebook
        </button>
      )}
      <p role="status">
        {gradebook &&
          `${quantity(gradebook.rows.length, 'student')} marked, ${quantity(gradebook.skipped.length, 'file')} not.`}{' '}
        {received.length > 0 && (
          <button type="button" className="link-button" onClick={onClear}>
            Clear
          </button>
        )}
      </p>
      <SavingStatus saving={saving} />
    </>
  );
  return (
    <Columns side={side}>
      {banner}
      {lacksCopy && (
        <Banner>
          This browser does not have {quote(itemAt(answered, 0).title)}. Drop its marking copy here too.
        </Banner>
      )}
      {halt !== undefined && (
        <Banner>
          {halt}{' '}
          <button type="button" className="link-button" onClick={task.retry}>
            Try again
          </button>
        </Banner>
      )}
      {task.status.kind === 'running' && (
        <Progress label="Marking" fraction={task.status.fraction} onCancel={task.cancel} />
      )}
      {answered.length === 0 && (
        <div className="drop-zone">
          <h2>Drop the submissions here</h2>
          <p>
            Give the files themselves, or the ZIP from your course platform. If this browser did not build the
            assignment, add its marking copy.
          </p>
          <p className="note">
            The files stay on this machine. Every mark is worked out here, from the answers and the hardware.
          </p>
        </div>
      )}
      {skipped.length > 0 && (
        <section className="assignment-card" aria-label="Not marked">
          <h2>Not marked: {quantity(skipped.length, 'file')}</h2>
          <ul className="skipped" tabIndex={0} aria-label="Files">
            {skipped.map(({ file, reason }, at) => (
              <li key={at}>
                <strong>{file}</strong>: {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
      {assignment && gradebook && gradebook.rows.length > 0 && (
        <Results assignment={assignment} gradebook={gradebook} />
      )}
    </Columns>
  );
}
