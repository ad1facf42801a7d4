// The page's three uses, and the files that are dropped on any of them.
import { type ReactElement, useMemo, useState } from 'react';
import { type Fields, parseChoice, quote } from '../../config/fields';
import {
  type Assignment,
  type Handout,
  HANDOUT_KEY,
  idOf,
  type Submission,
  titleOf,
  unpackHandout,
} from '../../course/assignment/files';
import type { Received } from '../../course/assignment/inbox';
import { isBlank } from '../../course/assignment/kind';
import { navigate, type PageProps } from '../../features/page/router';
import { messageOf, orProblem } from '../../math/refusal';
import { Segmented } from '../../ui/Segmented';
import { useFileDrop } from '../../ui/useFileDrop';
import { Answering } from './Answering';
import { Builder } from './Builder';
import { Marking } from './Marking';
import { type Notice, type UseProps, worker } from './shared';
import { assignments, openWork, workName, works } from './stores';
import './assignment.css';
import './builder.css';
import './marking.css';
import './paper.css';

const TABS = [
  { id: 'build', label: 'Build' },
  { id: 'answer', label: 'Answer' },
  { id: 'mark', label: 'Mark' },
] as const;
type Tab = (typeof TABS)[number]['id'];

function readLink(fields: Fields): { readonly tab?: Tab; readonly handout?: Handout } {
  const packed = fields[HANDOUT_KEY];
  if (packed !== undefined) return { tab: 'answer', handout: unpackHandout(packed) };
  return fields.tab === undefined
    ? {}
    : {
        tab: parseChoice(
          'tab',
          fields.tab,
          TABS.map(({ id }) => id),
        ),
      };
}

export function checkLink({ fields }: PageProps): void {
  readLink(fields);
}

function show(tab: Tab, assignment?: Assignment): void {
  navigate('assignment', { tab, ...(assignment && { open: idOf(assignment) }) });
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function reopen(assignment: Assignment): Notice {
  const before = assignments.find(assignment.secret);
  assignments.put(assignment);
  show('build', assignment);
  const opened = `Opened ${quote(titleOf(assignment))}`;
  if (before === undefined || isSame(before.items, assignment.items)) return { text: `${opened}.` };
  return {
    text: `${opened}, in place of another version that this browser had.`,
    undo: () => assignments.put(before),
  };
}

function resume(work: Submission): Notice | undefined {
  const before = works.find(workName(work));
  works.put(work);
  openWork.set(workName(work));
  if (
    before === undefined ||
    isSame(before.answers, work.answers) ||
    Object.values(before.answers).every((answer) => isBlank(answer))
  )
    return undefined;
  const age = before.saved > work.saved ? 'newer' : 'older';
  return {
    text: `The file’s answers replaced ${age} ones that this browser had.`,
    undo: () => works.put(before),
  };
}

export function AssignmentPage({ fields }: PageProps): ReactElement {
  const link = useMemo(() => orProblem(() => readLink(fields)), [fields]);
  const { tab: named, handout: linked } =
    'message' in link ? { tab: 'answer' as const, handout: undefined } : link;
  const isStudent = works.useEntries().length > 0;
  const isLecturer = assignments.useEntries().length > 0;
  const tab = named ?? (isStudent && !isLecturer ? 'answer' : 'build');
  const [opened, setOpened] = useState<Handout>();
  const [received, setReceived] = useState<readonly Received[]>([]);
  const [notice, setNotice] = useState<Notice>();

  /** On Mark every file is for marking. Elsewhere, a file opens where it belongs. */
  function route(files: readonly Received[]): Notice | undefined {
    const [file] = files;
    if (file === undefined) return undefined;
    if (tab === 'mark' || (tab === 'build' && (files.length > 1 || file.type === 'submission'))) {
      setReceived((before) => [
        ...before,
        ...files.filter((each) => !before.some((old) => old.name === each.name && isSame(old, each))),
      ]);
      if (tab !== 'mark') show('mark');
      return undefined;
    }
    if (files.length > 1) return { text: 'Open one file at a time.', isFault: true };
    if (file.type === 'unread')
      return { text: `${quote(file.name)} was not opened. ${file.fault}`, isFault: true };
    if (file.type === 'assignment') return reopen(file.content);
    const handout = file.type === 'handout' ? file.content : undefined;
    setOpened(handout);
    // A link's version of the same assignment is the later one.
    if (file.type === 'handout' || linked?.id !== file.content.handout.id) show('answer');
    return file.type === 'submission' ? resume(file.content) : undefined;
  }

  function onFiles(files: readonly File[]): void {
    setNotice({ text: 'Reading…' });
    worker.receive(files).then(
      (read) => setNotice(route(read)),
      (error: unknown) => setNotice({ text: messageOf(error), isFault: true }),
    );
  }
  useFileDrop(onFiles);

  const fault: Notice | undefined =
    'message' in link ? { text: `This link cannot be opened. ${link.message}`, isFault: true } : undefined;
  const shown = notice ?? fault;
  const use: UseProps = {
    onFiles,
    onNotice: setNotice,
    // A student's link shows only the student's part.
    tabs: linked === undefined && (
      <Segmented
        label="Assignments"
        value={tab}
        options={TABS}
        onChange={(id) => {
          setNotice(undefined);
          setOpened(undefined);
          show(id);
        }}
      />
    ),
    banner: shown && (
      <p className="banner assignment-notice" role={shown.isFault ? 'alert' : 'status'}>
        {shown.text}{' '}
        {shown.undo && (
          <button
            type="button"
            className="link-button"
            onClick={() => {
              setNotice(undefined);
              shown.undo?.();
            }}
          >
            Undo
          </button>
        )}
        {notice && (
          <button type="button" className="link-button" onClick={() => setNotice(undefined)}>
            Dismiss
          </button>
        )}
      </p>
    ),
  };
  if (tab === 'answer') return <Answering {...use} handout={linked ?? opened} />;
  if (tab === 'mark') return <Marking {...use} received={received} onClear={() => setReceived([])} />;
  return <Builder {...use} open={fields.open} onOpen={(assignment) => show('build', assignment)} />;
}
