import { type ReactElement, useCallback, useState } from 'react';
import { quote } from '../../config/fields';
import { manualLink } from '../../config/link';
import { quantity } from '../../config/numberText';
import {
  type Assignment,
  idOf,
  type KeyedItem,
  kindOf,
  LIMITS,
  randomId,
  titleOf,
} from '../../course/assignment/files';
import { labelOf, totalOf } from '../../course/assignment/gradebook';
import { type KindName, KINDS } from '../../course/assignment/kinds';
import { useTask } from '../../features/tasks/useTask';
import { messageOf, Refusal } from '../../math/refusal';
import { Banner } from '../../ui/Banner';
import { Icon } from '../../ui/Icon';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { HandOut } from './HandOut';
import { CONTROLS } from './kinds';
import { Preview } from './Preview';
import { Columns, CountField, FileButton, pointsText, type UseProps, worker } from './shared';
import { assignments } from './stores';

function newItem(kind: KindName): KeyedItem {
  return { id: randomId(4), kind, points: CONTROLS[kind].points, ...CONTROLS[kind].start };
}

function newAssignment(title: string, kinds: readonly KindName[] = []): Assignment {
  return { secret: randomId(16), title, instructions: '', items: kinds.map(newItem) };
}

/** A sample variant of a question, or why there is none. */
interface Trial {
  readonly sheet?: unknown;
  readonly fault?: string;
}

const trials = new WeakMap<object, Promise<Trial>>();

function tryOut(item: KeyedItem): Promise<Trial> {
  const settings = item.settings as object;
  const trial =
    trials.get(settings) ??
    worker.variant(item, 0).then(
      (sheet) => ({ sheet }),
      (error: unknown) => {
        // A model that could not be downloaded may arrive next time.
        if (!(error instanceof Refusal)) trials.delete(settings);
        return { fault: messageOf(error) };
      },
    );
  trials.set(settings, trial);
  return trial;
}

interface ItemCardProps {
  readonly item: KeyedItem;
  readonly label: string;
  /** Puts these in its place. */
  readonly onChange: (change: (item: KeyedItem) => readonly KeyedItem[]) => void;
  readonly onMove: (by: number) => void;
  readonly onRemove: () => void;
  readonly onPending: (isPending: boolean) => void;
}

function ItemCard({ item, label, onChange, onMove, onRemove, onPending }: ItemCardProps): ReactElement {
  const work = useCallback(() => tryOut(item), [item]);
  const { sheet, fault } = useTask(work).latest ?? {};
  const controls = CONTROLS[item.kind];
  return (
    <section className="assignment-card item" aria-label={label}>
      <div className="item-head">
        <h2>
          {label}. {kindOf(item).title}
        </h2>
        <CountField
          label="Points"
          value={item.points}
          range={[0, LIMITS.points]}
          step={0.25}
          onChange={(points) => onChange((now) => [{ ...now, points }])}
        />
        <IconButton
          className="quiet move-up"
          icon="chevron"
          label={`Move ${label} up`}
          onPress={() => onMove(-1)}
        />
        <IconButton className="quiet" icon="chevron" label={`Move ${label} down`} onPress={() => onMove(1)} />
        <IconButton className="quiet" icon="cross" label={`Remove ${label}`} onPress={onRemove} />
      </div>
      <controls.SetUp
        item={item}
        sheet={sheet}
        onPending={onPending}
        onChange={(...parts) =>
          onChange((now) =>
            parts.map((part, at) => ({ ...now, ...part, id: at === 0 ? now.id : randomId(4) })),
          )
        }
      />
      {fault !== undefined && (
        <p className="field-error" role="alert">
          {fault}
        </p>
      )}
    </section>
  );
}

interface BuilderProps extends UseProps {
  /** The id of the assignment to show. */
  readonly open?: string;
  readonly onOpen: (assignment?: Assignment) => void;
}

export function Builder({ open, onOpen, tabs, banner, onFiles, onNotice }: BuilderProps): ReactElement {
  const stored = assignments.useEntries();
  // It is stored once it is changed or handed out.
  const [example, setExample] = useState(() => newAssignment('Homework 1', ['trace', 'schedule', 'key']));
  const assignment = stored.find((each) => idOf(each) === open) ?? stored[0] ?? example;
  const { secret, items } = assignment;
  const [isKept, setKept] = useState(true);
  const [pending, setPending] = useState<readonly string[]>([]);
  const [previewed, setPreviewed] = useState<Assignment>();

  const current = (): Assignment => assignments.find(secret) ?? assignment;
  const change = (next: Partial<Assignment>): void => setKept(assignments.put({ ...current(), ...next }));
  function setItems(next: readonly KeyedItem[]): void {
    if (next.length <= LIMITS.items) change({ items: next });
    else onNotice({ text: `An assignment may have ${LIMITS.items} questions.`, isFault: true });
  }
  function start(next: Assignment): void {
    setKept(assignments.put(next));
    onOpen(next);
  }
  function remove(): void {
    assignments.remove(assignment);
    setExample(newAssignment(''));
    onOpen();
    const text = `${quote(titleOf(assignment))} is deleted. Only its marking copy can now mark it.`;
    onNotice({ text, undo: () => start(assignment) });
  }
  function removeItem(item: KeyedItem, at: number): void {
    setItems(items.filter((each) => each !== item));
    onNotice({
      text: `${labelOf(at)} is removed.`,
      undo: () => setItems(current().items.toSpliced(at, 0, item)),
    });
  }
  function move(item: KeyedItem, to: number): void {
    if (to >= 0) setItems(items.filter((each) => each !== item).toSpliced(to, 0, item));
  }
  async function prepare(): Promise<Assignment> {
    const ready = current();
    if (ready.items.length === 0) throw new Error('Add a question first.');
    for (const [at, item] of ready.items.entries()) {
      const fault = pending.includes(item.id)
        ? 'Its last change is not worked out yet.'
        : (await tryOut(item)).fault;
      if (fault !== undefined) throw new Error(`${labelOf(at)} is not ready. ${fault}`);
    }
    if (!assignments.find(secret)) setKept(assignments.put(ready));
    return ready;
  }

  if (previewed) return <Preview assignment={previewed} onClose={() => setPreviewed(undefined)} />;
  const side = (
    <>
      {tabs}
      <h1>Build an assignment</h1>
      {stored.length > 1 && (
        <Select
          label="Assignment"
          value={secret}
          options={stored.map((each) => ({
            id: each.secret,
            label: titleOf(each),
            description: quantity(each.items.length, 'question'),
          }))}
          onChange={(id) => onOpen(assignments.find(id))}
        />
      )}
      <div className="assignment-links">
        <button type="button" className="link-button" onClick={() => start(newAssignment(''))}>
          New
        </button>
        <button
          type="button"
          className="link-button"
          onClick={() =>
            start({
              ...assignment,
              secret: randomId(16),
              title: `Copy of ${titleOf(assignment)}`.slice(0, LIMITS.title),
            })
          }
        >
          Duplicate
        </button>
        <FileButton className="link-button" onFiles={onFiles}>
          Open a file
        </FileButton>
        <button type="button" className="link-button" onClick={remove}>
          Delete
        </button>
      </div>
    </>
  );
  const foot = (
    <>
      <p className="muted">
        {quantity(items.length, 'question')} · {pointsText(totalOf(items))}
      </p>
      <button
        type="button"
        className="button"
        onClick={() =>
          void prepare().then(setPreviewed, (error: unknown) =>
            onNotice({ text: messageOf(error), isFault: true }),
          )
        }
      >
        Preview as a student
      </button>
      <HandOut key={secret} assignment={assignment} prepare={prepare} />
    </>
  );
  return (
    <Columns side={side} foot={foot}>
      {banner}
      {open !== undefined && idOf(assignment) !== open && (
        <Banner>
          This link is to an assignment in another browser. Students need the one from “Copy the link”, and a
          colleague the marking copy.
        </Banner>
      )}
      {!isKept && (
        <Banner>
          This browser will not store the assignment. Save the marking copy before you close the page.
        </Banner>
      )}
      <div className="assignment-card assignment-heading">
        <label className="field">
          <span className="field-label">Title</span>
          <input
            className="input"
            maxLength={LIMITS.title}
            value={assignment.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </label>
        <label className="field">
          <span className="field-label">Instructions</span>
          <textarea
            className="input"
            placeholder="Optional: when it is due, and where to hand it in"
            maxLength={LIMITS.instructions}
            value={assignment.instructions}
            onChange={({ target }) => change({ instructions: target.value })}
          />
        </label>
      </div>
      {items.map((item, at) => (
        <ItemCard
          key={`${secret} ${item.id}`}
          item={item}
          label={labelOf(at)}
          onChange={(replace) =>
            setItems(current().items.flatMap((each) => (each.id === item.id ? replace(each) : each)))
          }
          onMove={(by) => move(item, at + by)}
          onRemove={() => removeItem(item, at)}
          onPending={(isPending) =>
            setPending((ids) => [...ids.filter((id) => id !== item.id), ...(isPending ? [item.id] : [])])
          }
        />
      ))}
      <div className="actions" role="group" aria-label="Add a question">
        {(Object.keys(KINDS) as KindName[]).map((kind) => (
          <button
            key={kind}
            type="button"
            className="button"
            onClick={() => setItems([...current().items, newItem(kind)])}
          >
            <Icon name="plus" /> {KINDS[kind].title}
          </button>
        ))}
      </div>
      <p className="assignment-card">
        <span>
          <strong>Treat this as open-book work.</strong> The link and the file hold no answers, but there is
          no server: a student can run their own numbers in the simulator, look a built-in question up in its
          lesson, or answer under another ID. See{' '}
          <a href={manualLink('assignments', 'what-a-determined-student-can-do')}>
            all that a determined student can do
          </a>
          .
        </span>
      </p>
    </Columns>
  );
}
