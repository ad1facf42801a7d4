import { select } from 'd3-selection';
import type { Stage } from './view';

export interface ZoomActions {
  /** Above 1 zooms in. */
  zoom(factor: number): void;
  /** By a share of what is in view. */
  pan(share: number): void;
  reset(): void;
}

/** The column of buttons at the right, with room for a scroll bar. */
export const CONTROLS_WIDTH = 40;

const ZOOM_STEP = 3;
const PAN_STEP = 0.75;

/** Buttons and keys for an axis. ←, →, + and − are the transport's, so these are others. */
export function addZoomControls({ frame, svg }: Stage, label: string, actions: ZoomActions): void {
  const zoomIn = (): void => actions.zoom(ZOOM_STEP);
  const zoomOut = (): void => actions.zoom(1 / ZOOM_STEP);
  const reset = (): void => actions.reset();
  const keys: Readonly<Record<string, () => void>> = {
    ArrowUp: zoomIn,
    ArrowDown: zoomOut,
    PageUp: () => actions.pan(-PAN_STEP),
    PageDown: () => actions.pan(PAN_STEP),
    0: reset,
  };
  svg
    .attr('role', 'img')
    .attr('tabindex', 0)
    .attr('aria-label', `${label}. Up and Down zoom, Page Up and Page Down pan, and 0 shows it all.`);
  select(frame).on('keydown.zoom', (event: KeyboardEvent) => {
    const action = keys[event.key];
    if (action === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });

  const buttons = select(frame)
    .append('div')
    .attr('class', 'zoom-buttons')
    .selectAll('button')
    .data([
      { name: 'Zoom in', key: '↑', path: 'M10 5v10M5 10h10', action: zoomIn },
      { name: 'Zoom out', key: '↓', path: 'M5 10h10', action: zoomOut },
      {
        name: 'Show it all',
        key: '0',
        path: 'M3 5v10M17 5v10M6 10h8M8 8l-2 2 2 2M12 8l2 2-2 2',
        action: reset,
      },
    ])
    .join('button')
    .attr('type', 'button')
    .attr('class', 'button square')
    .attr('aria-label', ({ name }) => name)
    .attr('title', ({ name, key }) => `${name} (${key})`)
    .on('click', (_, { action }) => action());
  buttons
    .append('svg')
    .attr('class', 'icon')
    .attr('viewBox', '0 0 20 20')
    .attr('aria-hidden', true)
    .append('path')
    .attr('d', ({ path }) => path);
}
