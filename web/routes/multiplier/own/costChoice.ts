// What the user's design is mapped to. It outlasts the Cost tab, and stays in memory: a library may not be theirs to store.
import { useSyncExternalStore } from 'react';
import type { CoreTarget } from '../../../config/viewKeys';

export interface CostChoice {
  readonly target: CoreTarget;
  readonly library?: File;
}

const listeners = new Set<() => void>();
let choice: CostChoice = { target: 'ecp5' };

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function chooseCost(change: Partial<CostChoice>): void {
  choice = { ...choice, ...change };
  for (const listener of listeners) listener();
}

export function useCostChoice(): CostChoice {
  return useSyncExternalStore(subscribe, () => choice);
}

export function isLibertyFile({ name }: File): boolean {
  return /\.(lib|liberty)(\.gz)?$/i.test(name);
}

export function openLibrary(library: File | undefined): void {
  if (library) chooseCost({ target: 'asic', library });
}
