/** What was last stored under this name. With storage blocked, that is nothing. */
export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`fieldscope.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a preference, or with `undefined` forgets it. */
export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`fieldscope.${name}`);
    else localStorage.setItem(`fieldscope.${name}`, value);
  } catch {
    // With storage blocked or full, the choice lasts for this visit.
  }
}
