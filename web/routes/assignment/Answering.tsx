import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { listAll } from '../../config/fields';
import { quantity } from '../../config/numberText';
import { answerKey, type Handout, type Submission } from '../../course/assignment/files';
import { labelOf, totalOf } from '../../course/assignment/gradebook';
import { readStudent, type Student } from '../../course/assignment/identity';
import { isBlank } from '../../course/assignment/kind';
import { useSaving } from '../../features/export/useSaving';
import { orProblem, type Problem } from '../../math/refusal';
import { Banner } from '../../ui/Banner';
import { Icon } from '../../ui/Icon';
import { useStored } from '../../ui/storage';
import { Paper } from './Paper';
import { Columns, downloadOf, FileButton, pointsText, SavingStatus, type UseProps } from './shared';
import { openWork, workName, works } from './stores';

const LABELS = { id: 'Student ID', name: 'Name' } as const;

function SignIn({ handout }: { readonly handout: Handout }): ReactElement {
  const [typed, setTyped] = useState<Student>({ id: '', name: '' });
  const [problem, setProblem] = useState<Problem>();
  function start(event: SyntheticEvent): void {
    event.preventDefault();
    const student = orProblem(() => readStudent(typed));
    if ('message' in student) {
      setProblem(student);
      return;
    }
    const name = workName({ handout, student });
    works.put({
      student,
      saved: new Date().toISOString(),
      answers: works.find(name)?.answers ?? {},
      handout,
    });
    openWork.set(name);
  }
  return (
    <form className="assignment-card sign-in" onSubmit={start}>
      <h2>Who is answering?</h2>
      <p>
        Your questions are made from your ID, so check it before you start. Another ID gets other questions.
      </p>
      {(['id', 'name'] as const).map((field) => (
        <label key={field} className="field" data-invalid={problem?.field === field || undefined}>
          <span className="field-label">{LABELS[field]}</span>
          <input
            className="input"
            autoComplete="off"
            spellCheck={false}
            aria-invalid={problem?.field === field}
            value={typed[field]}
            onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
          />
        </label>
      ))}
      {problem && (
        <p className="field-error" role="alert">
          {problem.message}
        </p>
      )}
      <button type="submit" className="button primary">
        Start
      </button>
    </form>
  );
}

function SavedWork({
  saved,
  onNotice,
}: { readonly saved: readonly Submission[] } & Pick<UseProps, 'onNotice'>): ReactElement {
  function remove(work: Submission): void {
    works.remove(work);
    onNotice({
      text: `The work of ${work.student.id} is removed from this browser.`,
      undo: () => works.put(work),
    });
  }
  return (
    <section className="assignment-card sign-in" aria-label="Work in this browser">
      <h2>Work in this browser</h2>
      {saved.map((work) => {
        const words = `${work.student.name} (${work.student.id}), ${work.handout.title}`;
        return (
          <div key={workName(work)} className="saved-work">
            <span>{words}</span>
            <button
              type="button"
              className="button"
              aria-label={`Continue: ${words}`}
              onClick={() => openWork.set(workName(work))}
            >
              Continue
            </button>
            <button
              type="button"
              className="link-button"
              aria-label={`Remove: ${words}`}
              onClick={() => remove(work)}
            >
              Remove
            </button>
          </div>
        );
      })}
    </section>
  );
}

/** `handout` is that of the link or of a file. Without one, saved work brings its own. */
export function Answering({
  handout,
  tabs,
  banner,
  onFiles,
  onNotice,
}: UseProps & { readonly handout?: Handout }): ReactElement {
  const saved = works.useEntries().filter((work) => handout === undefined || work.handout.id === handout.id);
  const name = useStored(openWork);
  const found = saved.find((work) => workName(work) === name);
  const [isKept, setKept] = useState(true);
  const saving = useSaving();

  if (found === undefined) {
    const side = (
      <>
        {tabs}
        <h1>{handout?.title ?? 'Answer an assignment'}</h1>
        {handout && (
          <p className="muted">
            {quantity(handout.items.length, 'question')} · {pointsText(totalOf(handout.items))}
          </p>
        )}
      </>
    );
    return (
      <Columns side={side}>
        {banner}
        {handout && <SignIn handout={handout} />}
        {saved.length > 0 && <SavedWork saved={saved} onNotice={onNotice} />}
        <section className="assignment-card sign-in" aria-label="Open a file">
          <p>
            {!handout && 'Open the link that your lecturer gave you, or drop their file here. '}To carry on
            from another machine, open the submission file that you saved there.
          </p>
          <FileButton onFiles={onFiles}>Open a file</FileButton>
        </section>
      </Columns>
    );
  }

  const work = { ...found, handout: handout ?? found.handout };
  const blank = work.handout.items.flatMap((item, index) =>
    isBlank(work.answers[answerKey(item)]) ? labelOf(index) : [],
  );
  const extent =
    blank.length === 0 ? 'every question has an answer' : `it has no answer to ${listAll(blank)}`;
  return (
    <Paper
      key={name}
      work={work}
      onWork={(next) => setKept(works.put(next))}
      banner={
        <>
          {banner}
          {!isKept && (
            <Banner>
              This browser will not store your answers. Save your submission before you close the page.
            </Banner>
          )}
        </>
      }
      head={
        <p>
          {work.student.name} · <span className="mono">{work.student.id}</span>{' '}
          <button type="button" className="link-button" onClick={() => openWork.set('')}>
            Leave
          </button>
        </p>
      }
      foot={
        <>
          <button
            type="button"
            className="button primary"
            onClick={() =>
              saving.save(() => Promise.resolve(downloadOf({ type: 'submission', content: work }, extent)))
            }
          >
            <Icon name="download" /> Save your submission
          </button>
          <SavingStatus saving={saving} />
          <p className="note">
            Nothing is sent: hand that file in yourself, and save it again after any change. It also lets you
            carry on at another machine. This browser keeps your answers as you type, and does not say whether
            they are right.
          </p>
        </>
      }
    />
  );
}
