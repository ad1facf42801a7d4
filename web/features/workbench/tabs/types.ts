import type { ReactNode } from 'react';
import type { Hardware } from '../../../config/core';
import type { Fields } from '../../../config/fields';
import type { Run } from '../../../sim/core/types';
import type { Moment } from '../../../trace/moment';
import type { Focus } from '../focus';
import type { Scene } from '../session';

export interface TabProps<Config extends Hardware = Hardware, Done extends Run = Run> {
  readonly scene: Scene<Config, Done>;
  readonly moment: Moment;
  readonly focus: Focus;
  readonly onSeek: (cycle: number) => void;
  /** Changes configuration keys, as one entry in the history. */
  readonly onChange: (changes: Fields) => void;
  /** The values of the link keys that the tabs own. */
  readonly view: Fields;
  /** Sets some of those keys. An empty value takes a key out of the link. */
  readonly onView: (changes: Fields) => void;
}

export interface LowerTab<Config extends Hardware = Hardware, Done extends Run = Run> {
  /** The value of `panel` in a link. */
  readonly id: string;
  readonly title: string;
  /** The link keys that hold its settings. The tab checks their values itself. */
  readonly keys?: readonly string[];
  /** Whether it gives away nothing of the best schedule. Only such tabs stay during a challenge. */
  readonly suitsChallenge?: boolean;
  /** Mounted only while the tab is open, and rendered for every cycle on show. */
  readonly Content: (props: TabProps<Config, Done>) => ReactNode;
  /** A legend or a note for the heading. */
  readonly Aside?: (props: TabProps<Config, Done>) => ReactNode;
}
