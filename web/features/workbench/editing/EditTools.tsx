import { type ReactElement, useEffect, useEffectEvent } from 'react';
import type { Nudge } from '../../../compiler/schedule/moves';
import { isInText } from '../../../ui/shortcuts';
import type { EditHistory, Editor } from './useEditor';
import './editing.css';

const NUDGES: readonly (readonly [Nudge, string, string])[] = [
  ['earlier', '←', 'Move earlier'],
  ['later', '→', 'Move later'],
  ['up', '↑', 'Move to the multiplier above'],
  ['down', '↓', 'Move to the multiplier below'],
];

const HINTS = {
  edit: 'Drag a bar, or select one and use the arrows. On a focused bar, Alt with an arrow key moves it.',
  challenge: 'Make this block as short as you can: drag products to idle multipliers, then pull left.',
} as const;

interface ToolProps {
  readonly children: string;
  readonly label?: string;
  readonly onPress?: () => void;
}

/** Not `disabled`, which would throw the focus away when the last step is undone. */
function Tool({ children, label, onPress }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      className="button"
      aria-label={label}
      title={label}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

function useUndoKeys({ undo, redo }: EditHistory): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isInText(event) || !(event.ctrlKey || event.metaKey)) return;
    const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (action === undefined) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

interface EditToolsProps {
  readonly editor: Editor;
  readonly selected?: number;
  /** An assignment's challenge has no score to show. */
  readonly canEnd?: boolean;
}

export function EditTools({ editor, selected, canEnd = true }: EditToolsProps): ReactElement | null {
  const { mode, history, message, makeRoom } = editor;
  useUndoKeys(history);
  if (mode === undefined) return null;
  return (
    <div className="edit-tools">
      <p className="edit-message" data-refusal={message?.isRefusal || undefined}>
        <span role="status">{message?.text ?? HINTS[mode]}</span>{' '}
        {makeRoom && (
          <button type="button" className="link-button" onClick={makeRoom}>
            Make room
          </button>
        )}
      </p>
      <div role="group" aria-label="Edit the schedule">
        {NUDGES.map(([nudge, arrow, label]) => (
          <Tool
            key={nudge}
            label={label}
            onPress={
              selected === undefined || !history.canEdit ? undefined : () => editor.onNudge(selected, nudge)
            }
          >
            {arrow}
          </Tool>
        ))}
        <Tool onPress={editor.pullLeft}>Pull left</Tool>
        <Tool onPress={history.undo}>Undo</Tool>
        <Tool onPress={history.redo}>Redo</Tool>
        <Tool onPress={editor.reset}>Reset</Tool>
        {canEnd && (
          <Tool onPress={mode === 'challenge' ? editor.endChallenge : editor.startChallenge}>
            {mode === 'challenge' ? 'End and show score' : 'Start a challenge'}
          </Tool>
        )}
      </div>
    </div>
  );
}
