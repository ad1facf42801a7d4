import { useEffect } from 'react';
import { useLatest } from './useLatest';

/** Takes files that are dropped anywhere in the window, where the browser would leave the app to show them. */
export function useFileDrop(onDrop: (files: readonly File[]) => void): void {
  const take = useLatest((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [take]);
}
