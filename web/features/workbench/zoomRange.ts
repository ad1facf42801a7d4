import { quote } from '../../config/fields';
import { Refusal } from '../../math/refusal';
import type { CycleRange, ZoomAxisProps } from '../../views/zoomAxis';
import type { TabProps } from './tabs/types';

/** Shared by every tab with an axis of the run's cycles, so that they all show the same stretch. */
export const ZOOM_KEY = 'zoom';

export function parseZoom(text: string | undefined): CycleRange | undefined {
  if (!text) return undefined;
  const [, from, to] = (/^(\d{1,12})-(\d{1,12})$/.exec(text) ?? []).map(Number);
  if (from !== undefined && to !== undefined && from < to) return [from, to];
  throw new Refusal(ZOOM_KEY, `zoom must be a cycle and a later one, like 100-250, not ${quote(text)}.`);
}

/** Ties a zoomable axis to the link. */
export function zoomProps({
  view,
  onView,
}: Pick<TabProps, 'view' | 'onView'>): Pick<ZoomAxisProps, 'range' | 'onRange'> {
  return {
    range: parseZoom(view[ZOOM_KEY]),
    onRange: (range) => onView({ [ZOOM_KEY]: range?.join('-') ?? '' }),
  };
}
