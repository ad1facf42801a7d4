import { useEffect, useRef, useState } from 'react';
import { useLatest } from './useLatest';

const PAUSE_MS = 450;

// Entering text can move things on the page. Between a press and its release, that would lose the click.
let isPressed = false;
const onRelease = new Set<() => void>();
for (const type of ['pointerdown', 'mousedown']) addEventListener(type, () => (isPressed = true), true);
for (const type of ['pointerup', 'mouseup', 'pointercancel', 'contextmenu', 'keydown']) {
  addEventListener(
    type,
    () => {
      isPressed = false;
      for (const action of onRelease) action();
      onRelease.clear();
    },
    true,
  );
}

export interface TextControlProps {
  readonly value: string;
  /** Called after a pause in typing, on leaving the control, and with a fix or a file's text. */
  readonly onCommit: (text: string) => void;
  /** Told whether the control holds text that it has not yet committed. */
  readonly onTyping?: (isTyping: boolean) => void;
}

export interface TypedText {
  readonly text: string;
  readonly type: (text: string) => void;
  /** Commits this text, or else what has been typed. */
  readonly commit: (text?: string) => void;
}

/** Holds a control's text from a key press until it is committed. */
export function useTypedText({ value, onCommit, onTyping }: TextControlProps, pauseMs = PAUSE_MS): TypedText {
  const [typed, setTyped] = useState<string>();
  const pending = useRef<string>(undefined);

  const hold = useLatest((text: string | undefined) => {
    if (text === undefined && pending.current === undefined) return;
    pending.current = text;
    setTyped(text);
    onTyping?.(text !== undefined);
  });
  const commitNow = useLatest((text: string | undefined = pending.current) => {
    if (text !== undefined && text !== value) onCommit(text);
    hold(undefined);
  });
  const commit = useLatest((text?: string) => {
    if (isPressed && text === undefined) onRelease.add(commitNow);
    else commitNow(text);
  });

  useEffect(() => {
    // An emptied control is usually about to be filled again.
    if (typed === undefined || typed.trim() === '') return undefined;
    const timer = setTimeout(commit, pauseMs);
    return () => clearTimeout(timer);
  }, [typed, commit, pauseMs]);
  useEffect(() => () => hold(undefined), [hold]);

  return { text: typed ?? value, type: hold, commit };
}
