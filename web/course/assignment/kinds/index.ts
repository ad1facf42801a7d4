import { hiddenKey } from './hiddenKey';
import { lessonQuestion } from './lessonQuestion';
import { multiplier } from './multiplier';
import { schedule } from './schedule';
import { trace } from './trace';

/** The kinds of question, by the names that files hold. `web/routes/assignment/kinds/` has their controls. */
export const KINDS = { lesson: lessonQuestion, trace, schedule, key: hiddenKey, multiplier };

export type KindName = keyof typeof KINDS;
