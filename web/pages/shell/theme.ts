import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'fieldscope.theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();
let chosen: Theme | undefined;

function systemTheme(): Theme {
  return systemIsDark.matches ? 'dark' : 'light';
}

function currentTheme(): Theme {
  return chosen ?? systemTheme();
}

function apply(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function restoreTheme(): void {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored === 'light' || stored === 'dark') chosen = stored;
  } catch {
    // With storage blocked, the theme follows the system.
  }
  systemIsDark.addEventListener('change', apply);
  apply();
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  chosen = theme === systemTheme() ? undefined : theme;
  apply();
  try {
    if (chosen === undefined) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}
