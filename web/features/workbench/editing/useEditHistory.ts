import { useState } from 'react';
import type { Edits } from '../../../compiler/schedule/edits';
import type { Outlook } from '../viewFields';

/** The link's edited schedules, which may be a step ahead of the run on show. */
export interface EditHistory {
  readonly edits: Edits;
  /** Changes them, and the outlook with them, as one step to undo. */
  readonly commit: (edits: Edits, seen?: Outlook) => void;
  /** The same, but with no way back, which would lead to a challenge's answer. */
  readonly restart: (edits: Edits, seen?: Outlook) => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** Whether the last change of settings cost the user their edits. */
  readonly wereDropped: boolean;
  readonly dismiss: () => void;
}

interface Trail {
  readonly basis: string;
  readonly steps: readonly Edits[];
  readonly at: number;
}

const NO_EDITS: Edits = {};

/** Also returns a way to say on which basis the edits were dropped. */
export function useEditHistory(
  basis: string,
  given: Edits | undefined,
  open: (edits: Edits, seen?: Outlook) => void,
): [EditHistory, (basis: string | undefined) => void] {
  const edits = given ?? NO_EDITS;
  const [trail, setTrail] = useState<Trail>();
  const [droppedOn, setDroppedOn] = useState<string>();
  // A link that leads elsewhere starts a new trail.
  const isFollowed =
    trail?.basis === basis && JSON.stringify(trail.steps[trail.at]) === JSON.stringify(edits);
  const { steps, at } = isFollowed ? trail : { steps: [edits], at: 0 };

  const go = (all: readonly Edits[], to: number, seen?: Outlook): void => {
    setTrail({ basis, steps: all, at: to });
    setDroppedOn(undefined);
    open(all[to] ?? NO_EDITS, seen);
  };
  const history: EditHistory = {
    edits,
    commit: (next, seen) => go([...steps.slice(0, at + 1), next], at + 1, seen),
    restart: (next, seen) => go([next], 0, seen),
    undo: at > 0 ? () => go(steps, at - 1) : undefined,
    redo: at + 1 < steps.length ? () => go(steps, at + 1) : undefined,
    wereDropped: droppedOn === basis,
    dismiss: () => setDroppedOn(undefined),
  };
  return [history, setDroppedOn];
}
