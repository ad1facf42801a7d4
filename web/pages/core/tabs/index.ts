import type { CoreConfig } from '../../../config/core';
import type { CoreRun } from '../../../sim/core/types';
import { BENCH_TABS } from '../../bench/tabs';
import { TIMELINE_TAB } from '../../bench/tabs/TimelineTab';
import type { Workbench } from '../../bench/workbench';
import { CurveTab } from './CurveTab';
import { MultipliersTab } from './MultipliersTab';
import { ProgramsTab } from './ProgramsTab';

export const CORE_TABS: Workbench<CoreConfig, CoreRun>['tabs'] = [
  ...BENCH_TABS,
  TIMELINE_TAB,
  { id: 'programs', title: 'Programs', Content: ProgramsTab },
  { id: 'multipliers', title: 'Multipliers', Content: MultipliersTab },
  { id: 'curve', title: 'Curve', Content: CurveTab },
];
