import type { CoreConfig } from '../../../config/core';
import type { CoreRun } from '../../../sim/core/types';
import { BENCH_TABS } from '../../bench/tabs';
import { TIMELINE_TAB } from '../../bench/tabs/TimelineTab';
import type { Workbench } from '../../bench/workbench';
import { SCALAR_COURSE } from '../../power/courses';
import { powerTab } from '../../power/PowerTab';
import { CompareTab } from './CompareTab';
import { CurveTab } from './CurveTab';
import { MultipliersTab } from './MultipliersTab';
import { PIN_KEY } from './pin';
import { ProgramsTab } from './ProgramsTab';
import './study.css';
import { WHAT_IF_KEYS } from './supposedFields';
import { WhatIfTab } from './WhatIfTab';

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
