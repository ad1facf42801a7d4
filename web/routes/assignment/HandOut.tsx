// All that leaves the builder: the students' link and file, the marking copy, and quizzes for course platforms.
import { type ReactElement, useState } from 'react';
import { type Assignment, fileNameOf, handoutLink, handoutOf } from '../../course/assignment/files';
import { type Download, useSaving } from '../../features/export/useSaving';
import { messageOf, orProblem } from '../../math/refusal';
import { copyText } from '../../ui/clipboard';
import { Disclosure } from '../../ui/Disclosure';
import { withWorker } from '../../workers/start';
import { CountField, downloadOf, SavingStatus } from './shared';

const MOST_VARIANTS = 100;
const QUIZZES = [
  { format: 'moodle', label: 'Moodle XML', ending: 'moodle.xml', type: 'application/xml' },
  { format: 'qti', label: 'QTI 2.1', ending: 'qti.zip', type: 'application/zip' },
] as const;

interface HandOutProps {
  readonly assignment: Assignment;
  /** Gives the assignment once it is checked and stored, or says what is wrong with it. */
  readonly prepare: () => Promise<Assignment>;
}

interface Copied {
  readonly of: Assignment;
  readonly text: string;
  readonly link?: string;
}

export function HandOut({ assignment, prepare }: HandOutProps): ReactElement {
  const [files, quizzes] = [useSaving(), useSaving()];
  const [count, setCount] = useState(20);
  const [latest, setCopied] = useState<Copied>();
  const copied = latest?.of === assignment ? latest : undefined;
  const save = (make: (ready: Assignment) => Download): void => files.save(async () => make(await prepare()));

  async function copyLink(): Promise<Copied> {
    const ready = await prepare();
    const fragment = orProblem(() => handoutLink(handoutOf(ready)));
    if (typeof fragment !== 'string')
      return { of: ready, text: 'This assignment is too long for a link. Hand out the file.' };
    const link = new URL(fragment, location.href).href;
    const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    const reach = isLocal
      ? ' It names this machine, so it opens only here. The file opens in any Fieldscope.'
      : '';
    return { of: ready, link, text: ((await copyText(link)) ? 'Copied.' : 'Copy it from the box.') + reach };
  }

  return (
    <>
      <h2>For the students</h2>
      <div className="field-pair">
        <button
          type="button"
          className="button primary"
          onClick={() =>
            void copyLink().then(setCopied, (error: unknown) =>
              setCopied({ of: assignment, text: messageOf(error) }),
            )
          }
        >
          Copy the link
        </button>
        <button
          type="button"
          className="button"
          onClick={() => save((ready) => downloadOf({ type: 'handout', content: handoutOf(ready) }))}
        >
          Save the file
        </button>
      </div>
      {copied?.link !== undefined && (
        <input
          className="input"
          aria-label="The students’ link"
          readOnly
          value={copied.link}
          onFocus={({ target }) => target.select()}
        />
      )}
      <p role="status" className={copied?.link === undefined ? 'field-error' : 'note'}>
        {copied?.text}
      </p>
      <p className="note">
        You can change points and order later. Changing a question’s settings voids earlier answers to it.
      </p>
      <h2>For you alone</h2>
      <button
        type="button"
        className="button"
        onClick={() => save((content) => downloadOf({ type: 'assignment', content }))}
      >
        Save the marking copy
      </button>
      <p className="note">
        It holds the keys. If this browser loses its data, nothing else can mark or edit the assignment.
      </p>
      <SavingStatus saving={files} />
      <Disclosure title="Let a course platform mark it" isWanted={false}>
        <CountField
          label="Variants of each question"
          value={count}
          range={[1, MOST_VARIANTS]}
          onChange={setCount}
        />
        <div className="field-pair">
          {QUIZZES.map(({ format, label, ending, type }) => (
            <button
              key={format}
              type="button"
              className="button"
              onClick={() =>
                quizzes.save(async (signal) => {
                  const content = await prepare();
                  const { bytes, extent } = await withWorker('assignment', signal, (service) =>
                    service.exportQuiz(content, format, count),
                  );
                  const name = fileNameOf({ type: 'assignment', content }, ending);
                  return { name, blob: new Blob([new Uint8Array(bytes)], { type }), extent };
                })
              }
            >
              {label}
            </button>
          ))}
        </div>
        <SavingStatus saving={quizzes} />
        <p className="note">
          These files hold the answers. A schedule becomes a question on its fewest cycles.
        </p>
      </Disclosure>
    </>
  );
}
