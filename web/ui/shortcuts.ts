import { useEffect, useEffectEvent } from 'react';

const TEXT_AREA = 'textarea, [contenteditable=true]';
const TAKES_ALL_KEYS = `${TEXT_AREA}, .popover`;
const TEXT_FIELD = 'input:not([type=radio], [type=range], [type=checkbox])';
const TAKES_ARROWS = 'input, select, [role=tab], [aria-haspopup=listbox]';
const ZOOMABLE = ':has(> .zoom-buttons)';
/** The controls that need a key. Any other key counts as an arrow. */
const TAKERS: Readonly<Record<string, string>> = {
  ' ': 'button, summary, [role=button], input[type=checkbox]',
  PageUp: ZOOMABLE,
  PageDown: ZOOMABLE,
  ArrowUp: `${TAKES_ARROWS}, .picture`,
  ArrowDown: `${TAKES_ARROWS}, .picture`,
  Escape: '.picture',
};

/** A control that was only clicked does not keep the keys: Space then plays, and does not press it again. */
let focusCameByPointer = false;
addEventListener('pointerdown', () => (focusCameByPointer = true), true);
addEventListener('keydown', ({ key }) => (focusCameByPointer &&= key !== 'Tab'), true);

/** An event's own `target` stops at a shadow root, such as the editor's. */
function innermostTarget(event: Event): Element | undefined {
  return event.composedPath().find((target) => target instanceof Element);
}

/** Whether the key was pressed where text is typed. */
export function isInText(event: KeyboardEvent): boolean {
  return innermostTarget(event)?.matches(`${TEXT_AREA}, ${TEXT_FIELD}`) ?? false;
}

function belongsToControl(event: KeyboardEvent): boolean {
  const { key } = event;
  const target = innermostTarget(event);
  if (target === undefined) return false;
  if (target.closest(TAKES_ALL_KEYS) !== null) return true;
  // A clicker sends PageUp and PageDown, which must step even if a field was left with the focus.
  if (target.matches(TEXT_FIELD)) return !key.startsWith('Page');
  if (focusCameByPointer || /^[?p]$/i.test(key)) return false;
  return target.closest(TAKERS[key] ?? TAKES_ARROWS) !== null;
}

/** Binds keys, named as in `KeyboardEvent.key`, for the whole page, except where the focused control needs them. */
export function useShortcuts(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (action === undefined || event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event))
      return;
    event.preventDefault();
    event.stopPropagation();
    action(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}

export type Direction = 'next' | 'previous';

const CLICKER_KEYS: Readonly<Record<string, Direction>> = {
  PageDown: 'next',
  ArrowRight: 'next',
  ArrowDown: 'next',
  PageUp: 'previous',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
};

/** A field of one line keeps an arrow only while its caret can move that way, so that it traps no clicker. */
function needsArrow(event: KeyboardEvent): boolean {
  const target = innermostTarget(event);
  if (!(target instanceof HTMLInputElement && target.matches(TEXT_FIELD))) return belongsToControl(event);
  if (event.repeat) return true;
  if (event.key === 'ArrowLeft') return target.selectionEnd !== 0;
  return event.key === 'ArrowRight' && target.selectionStart !== target.value.length;
}

let offerToClicker: ((event: KeyboardEvent) => void) | undefined;
// Added before any page's listener, so that a lesson has the key before the transport does.
addEventListener('keydown', (event) => offerToClicker?.(event), true);

/** Takes PageDown and PageUp wherever the focus is, and the arrows too if asked, ahead of every shortcut. */
export function useClicker(
  takesArrows: boolean,
  onPress: (direction: Direction, isHeld: boolean) => void,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const direction = CLICKER_KEYS[event.key];
    if (direction === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key.startsWith('Arrow') && (!takesArrows || needsArrow(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    onPress(direction, event.repeat);
  });
  useEffect(() => {
    offerToClicker = (event) => onKeyDown(event);
    return () => (offerToClicker = undefined);
  }, []);
}
