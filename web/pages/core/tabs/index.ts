import type { CoreConfig } from '../../../config/core';
import type { CoreRun } from '../../../sim/core/types';
import { BENCH_TABS } from '../../bench/tabs';
import type { Workbench } from '../../bench/workbench';
import { CurveTab } from './CurveTab';
import { MultipliersTab } from './MultipliersTab';
import { ProgramsTab } from './ProgramsTab';

export const CORE_TABS: Workbench<CoreConfig, CoreRun>['tabs'] = [
  ...BENCH_TABS,
  { id: 'programs', title: 'Programs', Content: ProgramsTab },
  { id: 'multipliers', title: 'Multipliers', Content: MultipliersTab },
  { id: 'curve', title: 'Curve', Content: CurveTab },
];
