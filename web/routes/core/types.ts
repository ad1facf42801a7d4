import type { CoreConfig } from '../../config/core';
import type { TabProps } from '../../features/workbench/tabs/types';
import type { CoreRun } from '../../sim/core/types';

export type CoreTabProps = TabProps<CoreConfig, CoreRun>;
