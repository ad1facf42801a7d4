import type { Marking } from '../../trace/reading';

interface PointableProps {
  readonly 'data-marked': true | undefined;
  readonly onPointerEnter: () => void;
  readonly onPointerLeave: () => void;
}

/** The props of an element that stands for a signal. */
export function pointable(signal: string, { marked, onMark }: Marking): PointableProps {
  return {
    'data-marked': signal === marked || undefined,
    onPointerEnter: () => onMark(signal),
    onPointerLeave: () => onMark(undefined),
  };
}
