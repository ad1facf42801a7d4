import type { Space } from '../../../results/space';
import type { Change, ExploreState } from '../../../results/state';
import type { Selection } from '../useSelection';

export interface TabProps {
  readonly space: Space;
  readonly state: ExploreState;
  readonly selection: Selection;
  readonly onChange: Change;
}
