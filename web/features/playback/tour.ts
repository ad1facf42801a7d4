// What a lesson's clicker steps through on the page beside it.
import { useLayoutEffect } from 'react';

export interface Tour {
  /** The places to stop at, in ascending order, from the one at which the link opened. */
  readonly stops: (isOneBlock: boolean) => readonly number[];
  readonly now: () => number;
  readonly go: (place: number) => void;
}

let offered: Tour | undefined;

export function useTour(tour: Tour): void {
  useLayoutEffect(() => {
    offered = tour;
    return () => (offered = undefined);
  });
}

/** None on a page that does not step. */
export function pageTour(): Tour | undefined {
  return offered;
}
