import { useSyncExternalStore } from 'react';
import { type Fields, formatLink, type Page } from '../../config/link';

/** A new object for each navigation, even to the same fragment. */
export interface Route {
  readonly fragment: string;
}

/** Safari throws after 100 writes to the history in 30 seconds. */
const RECORD_INTERVAL_MS = 400;

const listeners = new Set<() => void>();
let route: Route = { fragment: location.hash };
let unrecorded: string | undefined;
let recordTimer: number | undefined;

function announce(): void {
  unrecorded = undefined;
  route = { fragment: location.hash };
  for (const listener of listeners) listener();
}

function flush(): void {
  if (unrecorded !== undefined && unrecorded !== location.hash) history.replaceState(null, '', unrecorded);
  unrecorded = undefined;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// This also fires when a link is followed or the fragment is edited.
addEventListener('popstate', announce);

export function useRoute(): Route {
  return useSyncExternalStore(subscribe, () => route);
}

/** Opens a page with these fields. Back undoes a `push`, but not a `replace`. */
export function navigate(page: Page, fields: Fields, mode: 'push' | 'replace' = 'push'): void {
  flush();
  history[mode === 'push' ? 'pushState' : 'replaceState'](null, '', formatLink(page, fields));
  announce();
}

/**
 * Notes in the address bar what a page already shows, such as its cycle. It adds no history and hands the
 * page no new fields, so it is cheap enough to call on every frame.
 */
export function record(page: Page, fields: Fields): void {
  unrecorded = formatLink(page, fields);
  if (recordTimer !== undefined) return;
  flush();
  recordTimer = window.setTimeout(function writeLatest() {
    recordTimer = unrecorded === undefined ? undefined : window.setTimeout(writeLatest, RECORD_INTERVAL_MS);
    flush();
  }, RECORD_INTERVAL_MS);
}

/** The whole address of what is on show at this moment. */
export function currentLink(): string {
  flush();
  return location.href;
}
