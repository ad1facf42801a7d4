import { useMemo, useState } from 'react';
import {
  describeClash,
  editKey,
  editOf,
  latestStart,
  placementFrom,
  serialPlacement,
} from '../../../compiler/schedule/edits';
import {
  applyMove,
  clashOf,
  type Draft,
  makeRoom,
  type Move,
  nudged,
  pullLeft,
} from '../../../compiler/schedule/moves';
import { problemOf } from '../../../compiler/schedule/problem';
import { placementOf } from '../../../compiler/schedule/why';
import type { CompiledProgram, Placement } from '../../../compiler/types';
import { countText } from '../../../config/numberText';
import type { Moment } from '../../../trace/moment';
import { prettyName, valueName } from '../../../trace/names';
import type { Editing } from '../../../views/ganttEditor';
import type { ViewState } from '../state';
import { serialEdits } from './challenge';
import type { EditHistory } from './useEditHistory';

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
  readonly startChallenge: () => void;
  readonly endChallenge: () => void;
}

/** The user's latest deed. It lapses once the block has any schedule but `schedule`. */
interface Attempt {
  readonly schedule: string;
  readonly move?: Move;
  readonly isHeld?: boolean;
  readonly note?: string;
}

export function useEditor(
  program: CompiledProgram,
  { block, visit }: Moment,
  history: EditHistory,
  mode: ViewState['mode'],
  onLook: (change: ViewState) => void,
): Editor {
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
  const { move, isHeld = false, note } = latest?.schedule === schedule ? latest : ({} as Partial<Attempt>);

  const place = ({ id, unit, start }: Move): string =>
    `${valueName(block, id)} on ${unit} from cycle ${countText(visit.start + start)}`;
  const focusOn = (id: number): ViewState => ({ mode: mode ?? 'edit', sel: { block: block.name, id } });
  const adopt = (next: Placement, said: string, seen?: ViewState): void => {
    if (next.starts.some((start) => start > latestStart(problem))) {
      setAttempt({ schedule, note: 'That would make the block too long. Pull it left first.' });
    } else if (identify(next) === schedule) {
      setAttempt({ schedule, note: 'That leaves everything where it was.' });
    } else {
      setAttempt({ schedule: identify(next), note: said });
      history.commit({ ...history.edits, [key]: editOf(next) }, seen);
    }
  };
  const offer = (next: Placement, said: string): (() => void) | undefined =>
    identify(next) === schedule ? undefined : () => adopt(next, said);
  const onMove = (wanted: Move): void => {
    if (clashOf(draft, wanted)) {
      setAttempt({ schedule, move: wanted });
      onLook(focusOn(wanted.id));
    } else adopt(applyMove(placement, wanted), `Moved: ${place(wanted)}.`, focusOn(wanted.id));
  };

  const clash = move && clashOf(draft, move);
  const named = block.ops.map((op) => ({ ...op, dest: prettyName(op.dest) }));
  const refusal = clash && describeClash(clash, named, problem, applyMove(placement, move), visit.start);
  const text = refusal ?? (move ? `${place(move)}.` : note);
  const pulled = useMemo(() => pullLeft(draft), [draft]);
  return {
    mode,
    history,
    draft,
    isOn: mode !== undefined,
    wanted: move,
    isHeld,
    message: text === undefined ? undefined : { text, isRefusal: refusal !== undefined },
    onHold: (held) => setAttempt(held && { schedule, move: held, isHeld: true }),
    onMove,
    onNudge(id, nudge) {
      const next = nudged(draft, id, nudge);
      if (next) onMove(next);
      else setAttempt({ schedule, note: `${valueName(block, id)} can go no further that way.` });
    },
    makeRoom:
      clash && !isHeld
        ? () => adopt(makeRoom(draft, move), `Made room for ${valueName(block, move.id)}.`)
        : undefined,
    pullLeft: offer(pulled, 'Every operation now starts as early as its place in the order allows.'),
    reset:
      mode === 'challenge'
        ? offer(serialPlacement(problem), 'Back to one operation at a time.')
        : edit && (() => history.commit(otherEdits)),
    toggle() {
      setAttempt(undefined);
      onLook({ mode: mode ? undefined : 'edit', tab: undefined });
    },
    startChallenge: () => history.restart(serialEdits(program), { mode: 'challenge' }),
    endChallenge: () => onLook({ mode: 'edit' }),
  };
}
