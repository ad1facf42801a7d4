import { useState } from 'react';
import type { Edits } from '../../../compiler/schedule/edits';
import type { Hardware } from '../../../config/core';
import { editFields } from '../../../config/edits';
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
    if (!canEdit) return;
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
    undo: at > 0 ? () => go(steps, at - 1) : undefined,
    redo: at + 1 < steps.length ? () => go(steps, at + 1) : undefined,
  };
}
