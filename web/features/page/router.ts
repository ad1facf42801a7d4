import { useSyncExternalStore } from 'react';
import { without } from '../../config/fields';
import { type Fields, formatLink, FRAME_KEYS, type Page, parseLink } from '../../config/link';
import { orProblem } from '../../math/refusal';

/** A new object for each navigation, even to the same fragment. */
export interface Route {
  readonly fragment: string;
}

export interface PageProps {
  /** The link's keys, without those of its frame. */
  readonly fields: Fields;
}

/** Safari throws after 100 writes to the history in 30 seconds. */
const RECORD_INTERVAL_MS = 400;

const listeners = new Set<() => void>();
let route: Route = { fragment: location.hash };
let unrecorded: string | undefined;
let recordTimer: number | undefined;

export function frameOf(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => FRAME_KEYS.includes(key)));
}

/** The present frame goes with the fields, unless they set its keys themselves. An empty value removes one. */
function framedLink(page: Page, fields: Fields): string {
  const present = orProblem(() => parseLink(route.fragment));
  const frame = { ...('fields' in present && frameOf(present.fields)), ...frameOf(fields) };
  const kept = Object.entries(frame).filter(([, value]) => value !== '');
  // The frame goes first, so that a link which is cut short does not lose it unnoticed.
  return formatLink(page, { ...Object.fromEntries(kept), ...without(fields, FRAME_KEYS) });
}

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

export type HistoryMode = 'push' | 'replace';

/** Puts a change that the page has already made into the history. Back undoes a `push`, but not a `replace`. */
export function writeHistory(page: Page, fields: Fields, mode: HistoryMode = 'push'): void {
  flush();
  const link = framedLink(page, fields);
  // A frame shares its history with the page around it.
  const isEmbedded = 'embed' in parseLink(link).fields;
  history[mode === 'push' && !isEmbedded ? 'pushState' : 'replaceState'](null, '', link);
}

/** Opens a page with these fields. */
export function navigate(page: Page, fields: Fields, mode?: HistoryMode): void {
  writeHistory(page, fields, mode);
  announce();
}

/**
 * Notes in the address bar what a page already shows, such as its cycle. It adds no history and hands the
 * page no new fields, so it is cheap enough to call on every frame.
 */
export function record(page: Page, fields: Fields): void {
  unrecorded = framedLink(page, fields);
  if (recordTimer !== undefined) return;
  flush();
  recordTimer = window.setTimeout(function writeLatest() {
    recordTimer = unrecorded === undefined ? undefined : window.setTimeout(writeLatest, RECORD_INTERVAL_MS);
    flush();
  }, RECORD_INTERVAL_MS);
}

/** The whole address of what is on show at this moment, with any changes to its frame. */
export function currentLink(frame?: Fields): string {
  flush();
  if (frame === undefined) return location.href;
  const { page, fields } = parseLink(location.hash);
  return new URL(framedLink(page, { ...fields, ...frame }), location.href).href;
}
