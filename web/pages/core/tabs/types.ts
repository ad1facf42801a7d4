import type { CoreConfig } from '../../../config/core';
import type { CoreRun } from '../../../sim/core/types';
import type { TabProps } from '../../bench/tabs/types';

export type CoreTabProps = TabProps<CoreConfig, CoreRun>;
