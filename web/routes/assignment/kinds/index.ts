import type { KindName } from '../../../course/assignment/kinds';
import type { KindControls } from './controls';
import { hiddenKeyControls } from './hiddenKey';
import { lessonControls } from './lessonQuestion';
import { multiplierControls } from './multiplier';
import { scheduleControls } from './schedule';
import { traceControls } from './trace';

const TABLE = {
  lesson: lessonControls,
  trace: traceControls,
  schedule: scheduleControls,
  key: hiddenKeyControls,
  multiplier: multiplierControls,
} satisfies Record<KindName, object>;

/** A question's settings were checked by its kind's schema, so they are those that its controls take. */
export const CONTROLS = TABLE as unknown as Readonly<Record<KindName, KindControls>>;
