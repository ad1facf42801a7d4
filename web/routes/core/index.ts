import type { CoreConfig } from '../../config/core';
import { SCALAR_COURSE } from '../../course/powerExercise';
import { powerTab } from '../../features/power/PowerTab';
import { BENCH_TABS } from '../../features/workbench/tabs';
import { TIMELINE_TAB } from '../../features/workbench/tabs/TimelineTab';
import type { Workbench } from '../../features/workbench/workbench';
import type { CoreRun } from '../../sim/core/types';
import { CompareTab } from './CompareTab';
import { CurveTab } from './CurveTab';
import { MultipliersTab } from './MultipliersTab';
import { PIN_KEY } from './pin';
import { ProgramsTab } from './ProgramsTab';
import { WHAT_IF_KEYS } from './supposedFields';
import { WhatIfTab } from './WhatIfTab';
import './study.css';

export const CORE_TABS: Workbench<CoreConfig, CoreRun>['tabs'] = [
  ...BENCH_TABS,
  TIMELINE_TAB,
  powerTab(SCALAR_COURSE),
  { id: 'programs', title: 'Programs', Content: ProgramsTab },
  { id: 'multipliers', title: 'Multipliers', Content: MultipliersTab },
  { id: 'compare', title: 'Compare', keys: [PIN_KEY], Content: CompareTab },
  { id: 'what-if', title: 'What if', keys: WHAT_IF_KEYS, Content: WhatIfTab },
  { id: 'curve', title: 'Curve', Content: CurveTab },
];
