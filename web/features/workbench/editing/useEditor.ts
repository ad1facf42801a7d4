import { useMemo, useState } from 'react';
import {
  editKey,
  editOf,
  type Edits,
  placementFrom,
  serialPlacement,
} from '../../../compiler/schedule/edits';
import type { Draft } from '../../../compiler/schedule/holds';
import {
  applyMove,
  canMakeRoom,
  clashOf,
  describeRefusal,
  isTooLong,
  makeRoom,
  type Move,
  nudged,
  pullLeft,
} from '../../../compiler/schedule/moves';
import { problemOf } from '../../../compiler/schedule/problem';
import { placementOf } from '../../../compiler/schedule/why';
import type { CompiledProgram, Placement } from '../../../compiler/types';
import type { Hardware } from '../../../config/core';
import { editFields } from '../../../config/edits';
import { countText } from '../../../config/numberText';
import { serialEdits } from '../../../course/challenge';
import type { Moment } from '../../../trace/moment';
import { prettyName, valueName } from '../../../trace/names';
import type { Editing } from '../../../views/ganttEditor';
import type { PageState } from '../../page/usePageState';
import { basisOf, type ViewKeys, type ViewState, type WorkbenchSettings } from '../state';

/** The configuration's edited schedules, which may be a step ahead of the run on show. */
export interface EditHistory {
  readonly edits: Edits;
  /** Changes them, and the view with them, as one step to undo. */
  readonly commit: (edits: Edits, seen?: ViewState) => void;
  /** The same, but with no way back, which would lead to a challenge's answer. */
  readonly restart: (edits: Edits, seen?: ViewState) => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** Whether the bars on show are those that an edit would move. They are not while other hardware loads, or a setting has a problem. */
  readonly canEdit: boolean;
  /** The edits that the last change of settings dropped. */
  readonly dropped?: Edits;
}

interface Steps {
  readonly link: object;
  readonly config: Hardware;
  readonly basis: string;
  readonly steps: readonly Edits[];
  readonly at: number;
  readonly dropped?: Edits;
}

const NO_EDITS: Edits = {};

/** `shown` is the configuration of the pictures. */
export function useEditHistory<Config extends Hardware>(
  settings: WorkbenchSettings<Config>,
  { config, link, controls, look }: PageState<Config, ViewKeys>,
  shown: Config,
): EditHistory {
  const { edits = NO_EDITS } = config;
  const basis = basisOf(settings, config);
  const [stored, store] = useState<Steps>({ link, config, basis, steps: [edits], at: 0 });
  let held = stored;
  if (stored.config !== config || stored.link !== link) {
    const last = stored.steps[stored.at] ?? NO_EDITS;
    const isOwnStep =
      stored.basis === basis && JSON.stringify(editFields(last)) === JSON.stringify(editFields(edits));
    // A challenge fills in new edits straight after the old ones go, so the notice outlasts that.
    const lost = stored.basis === basis ? stored.dropped : config.edits ? undefined : stored.config.edits;
    // Any other change of the edits clears the undo history.
    held = isOwnStep
      ? { ...stored, link, config, dropped: undefined }
      : { link, config, basis, steps: [edits], at: 0, dropped: stored.link === link ? lost : undefined };
    store(held);
  }
  const { steps, at, dropped } = held;
  const canEdit = controls.problem === undefined && basisOf(settings, shown) === basis;

  const go = (all: readonly Edits[], to: number, seen: ViewState = {}): void => {
    store({ link, config, basis, steps: all, at: to });
    look(seen);
    const removed = Object.fromEntries(Object.keys(edits).map((key) => [key, undefined]));
    controls.change({ ...removed, ...editFields(all[to] ?? NO_EDITS) });
  };
  return {
    edits,
    canEdit,
    dropped,
    commit: (next, seen) => go([...steps.slice(0, at + 1), next], at + 1, seen),
    restart: (next, seen) => go([next], 0, seen),
    undo: canEdit && at > 0 ? () => go(steps, at - 1) : undefined,
    redo: canEdit && at + 1 < steps.length ? () => go(steps, at + 1) : undefined,
  };
}

/** What the schedule's picture and its tools can do to the block on show. An action is absent while it cannot be taken. */
export interface Editor extends Editing {
  readonly mode?: ViewState['mode'];
  readonly history: EditHistory;
  /** What the latest move did, or why it cannot be made. */
  readonly message?: { readonly text: string; readonly isRefusal: boolean };
  readonly makeRoom?: () => void;
  readonly pullLeft?: () => void;
  readonly reset?: () => void;
  readonly toggle: () => void;
  readonly startChallenge?: () => void;
  readonly endChallenge: () => void;
}

/** The user's latest action. It is forgotten once the block has any schedule but `schedule`. */
interface Attempt {
  readonly schedule: string;
  readonly move?: Move;
  readonly isHeld?: boolean;
  readonly note?: string;
  /** It was tried on an out-of-date picture. */
  readonly isBlocked?: boolean;
}

const OUT_OF_DATE = 'This schedule is out of date. It can be edited once the present settings have run.';

export function useEditor(
  program: CompiledProgram,
  { block, visit }: Moment,
  history: EditHistory,
  mode: ViewState['mode'],
  onLook: (change: ViewState) => void,
): Editor {
  const { canEdit } = history;
  const key = editKey(block.name);
  const { [key]: edit, ...otherEdits } = history.edits;
  // The link is ahead of the run on show, so quick moves build on each other.
  const draft = useMemo((): Draft => {
    const problem = problemOf(block.ops, program.machine);
    const fits = edit?.length === block.ops.length;
    return { problem, placement: fits ? placementFrom(problem, edit) : placementOf(block.ops) };
  }, [block, program, edit]);
  const { problem, placement } = draft;
  const identify = (some: Placement): string => JSON.stringify([key, editOf(some)]);
  const schedule = identify(placement);
  const [latest, setAttempt] = useState<Attempt>();
  const attempt: Partial<Attempt> = latest?.schedule === schedule ? latest : {};
  const { isHeld = false, note, isBlocked = false } = attempt;
  const move = canEdit ? attempt.move : undefined;

  const place = ({ id, unit, start }: Move): string =>
    `${valueName(block, id)} on ${unit} from cycle ${countText(visit.start + start)}`;
  const focusOn = (id: number): ViewState => ({ mode: mode ?? 'edit', sel: { block: block.name, id } });
  const adopt = (next: Placement, said: string, seen?: ViewState): void => {
    if (isTooLong(problem, next)) {
      setAttempt({ schedule, note: 'That would make the block too long. Pull it left first.' });
    } else if (identify(next) === schedule) {
      setAttempt({ schedule, note: 'That leaves everything where it was.' });
    } else {
      setAttempt({ schedule: identify(next), note: said });
      history.commit({ ...history.edits, [key]: editOf(next) }, seen);
    }
  };
  const offer = (next: Placement, said: string): (() => void) | undefined =>
    canEdit && identify(next) !== schedule ? () => adopt(next, said) : undefined;
  const onMove = (wanted: Move): void => {
    if (!canEdit || clashOf(draft, wanted)) {
      setAttempt(canEdit ? { schedule, move: wanted } : { schedule, isBlocked: true });
      onLook(focusOn(wanted.id));
    } else adopt(applyMove(placement, wanted), `Moved: ${place(wanted)}.`, focusOn(wanted.id));
  };

  const clash = move && clashOf(draft, move);
  const named = block.ops.map((op) => ({ ...op, dest: prettyName(op.dest) }));
  const refusal = clash && describeRefusal(draft, move, clash, named, visit.start);
  const text = canEdit ? (refusal ?? (move ? `${place(move)}.` : note)) : OUT_OF_DATE;
  // Each new block would pay for this while playing, when no tool is on show.
  const pulled = useMemo(() => mode && pullLeft(draft), [mode, draft]);
  return {
    mode,
    history,
    draft,
    isOn: mode !== undefined,
    wanted: move,
    isHeld,
    message:
      text === undefined ? undefined : { text, isRefusal: canEdit ? refusal !== undefined : isBlocked },
    onHold: (held) => setAttempt(held && { schedule, move: held, isHeld: true }),
    onMove,
    onNudge(id, nudge) {
      const next = nudged(draft, id, nudge);
      if (next) onMove(next);
      else setAttempt({ schedule, note: `${valueName(block, id)} can go no further that way.` });
    },
    makeRoom:
      clash && !isHeld && canMakeRoom(draft, move)
        ? () => adopt(makeRoom(draft, move), `Made room for ${valueName(block, move.id)}.`)
        : undefined,
    pullLeft:
      pulled && offer(pulled, 'Every operation now starts as early as its place in the order allows.'),
    reset:
      mode === 'challenge'
        ? offer(serialPlacement(problem), 'Back to one operation at a time.')
        : canEdit && edit
          ? () => history.commit(otherEdits)
          : undefined,
    toggle() {
      setAttempt(undefined);
      onLook({ mode: mode ? undefined : 'edit', tab: undefined });
    },
    startChallenge: canEdit ? () => history.restart(serialEdits(program), { mode: 'challenge' }) : undefined,
    endChallenge: () => onLook({ mode: 'edit' }),
  };
}
