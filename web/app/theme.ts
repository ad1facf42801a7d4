import { useSyncExternalStore } from 'react';
import { choice } from '../config/keys';
import { Stored, useStored } from '../ui/storage';

export type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const chosen = new Stored<Theme | undefined>(
  'fieldscope.theme',
  choice(['light', 'dark'])('theme'),
  undefined,
);

function systemTheme(): Theme {
  return systemIsDark.matches ? 'dark' : 'light';
}

function onSystemChange(listener: () => void): () => void {
  systemIsDark.addEventListener('change', listener);
  return () => systemIsDark.removeEventListener('change', listener);
}

export function restoreTheme(): void {
  const apply = (): void => void (document.documentElement.dataset.theme = chosen.get() ?? systemTheme());
  chosen.subscribe(apply);
  onSystemChange(apply);
  apply();
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  chosen.set(theme === systemTheme() ? undefined : theme);
}

export function useTheme(): Theme {
  const system = useSyncExternalStore(onSystemChange, systemTheme);
  return useStored(chosen) ?? system;
}
