import type { Layer } from './view';

export interface RovingList {
  /** Runs a change of the options. If that removes the focused one, the focus stays in the list. */
  rebuild(change: () => void): void;
  /** Makes this option the list's one tab stop, unless the focus is already inside. */
  rest(option: SVGElement | null): void;
}

/**
 * Makes a layer's children one tab stop, in which ↑ and ↓ move and Enter acts as a click.
 * Space, ←, →, Home and End are left to the transport.
 */
export function rovingList(layer: Layer): RovingList {
  const hasFocus = (): boolean => layer.node()?.contains(document.activeElement) ?? false;
  const stopAt = (option: SVGElement | null): void => {
    if (option?.getAttribute('tabindex') === '0') return;
    layer.selectChildren().attr('tabindex', -1);
    option?.setAttribute('tabindex', '0');
  };

  layer.on('keydown.roving', (event: KeyboardEvent) => {
    const option = event.target;
    if (!(option instanceof SVGElement) || event.altKey) return;
    if (event.key === 'Enter') option.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = event.key === 'ArrowDown' ? option.nextElementSibling : option.previousElementSibling;
      if (next instanceof SVGElement) {
        stopAt(next);
        next.focus();
      }
    } else return;
    event.preventDefault();
  });

  return {
    rebuild(change) {
      const focused = hasFocus() ? document.activeElement : null;
      change();
      const options = layer.selectChildren<SVGElement, unknown>();
      layer.attr('role', 'listbox').attr('display', options.empty() ? 'none' : null);
      options.attr('role', 'option');
      options.filter(':not([tabindex])').attr('tabindex', -1);
      if (focused && !hasFocus()) {
        // An option loses the focus even if it only changes place.
        const heir = options.nodes().find((option) => option === focused) ?? options.node();
        stopAt(heir);
        heir?.focus({ preventScroll: true });
      }
    },
    rest(option) {
      if (!hasFocus()) stopAt(option);
    },
  };
}
