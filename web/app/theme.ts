import { useSyncExternalStore } from 'react';
import { recall, remember } from '../ui/storage';

export type Theme = 'light' | 'dark';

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
  const stored = recall('theme');
  if (stored === 'light' || stored === 'dark') chosen = stored;
  systemIsDark.addEventListener('change', apply);
  apply();
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  chosen = theme === systemTheme() ? undefined : theme;
  apply();
  remember('theme', chosen);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}
