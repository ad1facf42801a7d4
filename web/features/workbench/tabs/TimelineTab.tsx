import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { Picture } from '../../../ui/Picture';
import type { Bar } from '../../../views/laneLayout';
import { createTimeline, type TimelineProps } from '../../../views/timeline';
import { zoomProps } from '../zoomRange';
import type { LowerTab, TabProps } from './types';

/** Ties a timeline, whose first lane is the run on show, to the page's cycle, selection and link. */
export function useTimelineProps(props: TabProps): Omit<TimelineProps, 'lanes' | 'cycles'> {
  const { scene, moment, focus, onSeek } = props;
  const { block } = moment;
  // Only an operation of the block on show can be selected, so one of another waits for the seek.
  const awaited = useRef<Bar>(undefined);
  const selectAwaited = useEffectEvent(() => {
    if (awaited.current?.block === block) focus.onSelect(awaited.current.op.id);
    awaited.current = undefined;
  });
  useEffect(() => selectAwaited(), [block]);

  return {
    ...zoomProps(props),
    cycle: scene.frame.cycle,
    marked: { block: block.name, selected: focus.selected, hovered: focus.hovered },
    onSeek,
    onPoint: (bar) => focus.onHover(bar?.block === block ? bar.op.id : undefined),
    onPick: (bar) => {
      awaited.current = bar?.block === block ? undefined : bar;
      if (awaited.current === undefined) focus.onSelect(bar?.op.id);
    },
  };
}

function TimelineTab(props: TabProps): ReactElement {
  const { run } = props.scene;
  const lanes = useMemo(() => [{ course: run }], [run]);
  return (
    <Picture create={createTimeline} props={{ ...useTimelineProps(props), lanes, cycles: run.cycles }} />
  );
}

export const TIMELINE_TAB: LowerTab = {
  id: 'timeline',
  title: 'Timeline',
  suitsChallenge: true,
  Content: TimelineTab,
};
