import { type ReactElement, useMemo, useState } from 'react';
import { type Assignment, handoutOf, type Submission } from '../../course/assignment/files';
import { faultOf, useTask } from '../../features/tasks/useTask';
import { TextField } from '../../ui/TextField';
import { ScoreTable } from './Marking';
import { Paper } from './Paper';
import { worker } from './shared';

interface PreviewProps {
  readonly assignment: Assignment;
  readonly onClose: () => void;
}

/** What a student with some ID would see. It stores nothing. */
export function Preview({ assignment, onClose }: PreviewProps): ReactElement {
  const handout = useMemo(() => handoutOf(assignment), [assignment]);
  const blank = (id: string): Submission => ({
    handout,
    student: { id, name: 'Preview' },
    saved: new Date().toISOString(),
    answers: {},
  });
  const [work, setWork] = useState(() => blank('1001'));
  const [marked, setMarked] = useState<Submission>();
  const task = useTask(
    useMemo(
      () => (marked === work ? () => worker.markOne(assignment, work) : undefined),
      [assignment, marked, work],
    ),
  );
  return (
    <Paper
      work={work}
      onWork={setWork}
      head={
        <TextField
          label="Preview for the student ID"
          value={work.student.id}
          onCommit={(id) => setWork(blank(id))}
        />
      }
      foot={
        <>
          <button type="button" className="button" onClick={() => setMarked(work)}>
            Mark these answers
          </button>
          <button type="button" className="button primary" onClick={onClose}>
            Back to building
          </button>
          <p className="note">Students have a button that saves their submission in place of these two.</p>
        </>
      }
    >
      {faultOf(task) !== undefined && (
        <p className="banner" role="alert">
          {faultOf(task)}
        </p>
      )}
      {task.value && <ScoreTable title="These answers" assignment={assignment} scores={task.value} />}
    </Paper>
  );
}
