import { useEffect, useEffectEvent } from 'react';

const TAKES_ALL_KEYS = 'textarea, input:not([type=radio], [type=range], [type=checkbox]), .popover';
const TAKES_SPACE = 'button, summary, [role=button], input[type=checkbox]';
const TAKES_ARROWS = 'input, [role=tab], [aria-haspopup=listbox]';

/** A control that was only clicked does not keep the keys: Space then plays, and does not press it again. */
let focusCameByPointer = false;
addEventListener('pointerdown', () => (focusCameByPointer = true), true);
addEventListener('keydown', ({ key }) => (focusCameByPointer &&= key !== 'Tab'), true);

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TAKES_ALL_KEYS) !== null) return true;
  if (focusCameByPointer || key === '?') return false;
  return target.closest(key === ' ' ? TAKES_SPACE : TAKES_ARROWS) !== null;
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
