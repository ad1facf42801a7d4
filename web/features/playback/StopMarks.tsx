import { memo, type ReactElement } from 'react';

/** Stops closer than the track's width over this are drawn as one. */
const PLACES = 400;

interface StopMarksProps {
  readonly stops: readonly number[];
  readonly lastCycle: number;
}

/** Where the breakpoints lie along the scrubber. */
export const StopMarks = memo(function StopMarks({ stops, lastCycle }: StopMarksProps): ReactElement {
  const places = new Set(stops.map((cycle) => Math.round((PLACES * cycle) / lastCycle)));
  return (
    <svg className="stop-marks" viewBox={`0 0 ${PLACES} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={[...places].map((place) => `M${place},0v1`).join('')} />
    </svg>
  );
});
