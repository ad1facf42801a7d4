import { useMemo } from 'react';
import type { Entry } from '../entries';
import { survey } from '../survey';
import type { TabProps } from './types';

/** The entry that a sweep starts from. Unless the link names one, it waits for every core, as the best would keep changing. */
export function useAnchor({
  state: { y, target, point },
  selection: { entries, cores },
}: TabProps): Entry | undefined {
  const { selected } = useMemo(
    () => survey(entries, { x: y, y, target, point }),
    [entries, y, target, point],
  );
  const isSettled = cores.done === cores.total || cores.halt !== undefined;
  return isSettled || selected?.id === point ? selected : undefined;
}
