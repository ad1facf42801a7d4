import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and calls the latest handler, so that a new handler renders nothing again. */
export function useLatest<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
