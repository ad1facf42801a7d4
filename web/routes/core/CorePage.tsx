import type { ReactElement } from 'react';
import { type CoreConfig, coreFields, readCoreConfig } from '../../config/core';
import { quantity } from '../../config/numberText';
import { SECRET_KEY } from '../../config/power';
import { SCALAR_COURSE } from '../../course/powerExercise';
import { CURVE_FIELD_KEYS } from '../../features/curve/CurveFields';
import { editForm, formOf, OWN_FORMULA_KEYS } from '../../features/curve/form';
import { PROGRAM_KEYS } from '../../features/curve/programOptions';
import type { PageProps } from '../../features/page/router';
import { ExercisePage } from '../../features/power/ExercisePage';
import type { Workbench } from '../../features/workbench/workbench';
import { WorkbenchPage } from '../../features/workbench/WorkbenchPage';
import { bitLength } from '../../math/field';
import type { CoreRun } from '../../sim/core/types';
import { CORE_TABS } from '.';
import { outcomeOf } from './outcome';
import { ResultPanel } from './ResultPanel';
import { Sidebar } from './Sidebar';
import './tabs.css';

const TYPED_KEYS = ['k', ...CURVE_FIELD_KEYS, ...OWN_FORMULA_KEYS];

const CORE: Workbench<CoreConfig, CoreRun> = {
  page: 'core',
  title: 'Core',
  // Small enough to check by hand, and just past the loading of P.
  firstExample: {
    curve: 'teach8',
    k: '45',
    coords: 'projective',
    formulas: 'javeed',
    method: 'da',
    design: 'r4pim',
    muls: '3',
    block: 'double',
  },
  startWorker: () => new Worker(new URL('../../workers/core.worker.ts', import.meta.url), { type: 'module' }),
  readConfig: readCoreConfig,
  fieldsOf: coreFields,
  formOf,
  editForm,
  programKeys: [...PROGRAM_KEYS, ...OWN_FORMULA_KEYS],
  isTyped: (key) => TYPED_KEYS.includes(key),
  modulusOf: ({ curve }) => curve.p,
  scalarOf: ({ k }) => ({ symbol: 'k', typed: k }),
  summaryOf: ({ curve, design, coords, muls }) =>
    [`${bitLength(curve.p)} bits`, design, coords, quantity(muls, 'multiplier')].join(' · '),
  outcomeOf,
  Sidebar,
  Result: ResultPanel,
  tabs: CORE_TABS,
};

export function CorePage({ fields }: PageProps): ReactElement {
  if (SECRET_KEY in fields) return <ExercisePage course={SCALAR_COURSE} fields={fields} />;
  return <WorkbenchPage bench={CORE} fields={fields} />;
}
