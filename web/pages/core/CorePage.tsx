import type { ReactElement } from 'react';
import { type CoreConfig, coreFields, readCoreConfig } from '../../config/core';
import { bitLength } from '../../math/field';
import type { CoreRun } from '../../sim/core/types';
import { BenchPage } from '../bench/BenchPage';
import type { Workbench } from '../bench/workbench';
import { quantity } from '../controls/numberText';
import { SCALAR_COURSE } from '../power/courses';
import { ExercisePage } from '../power/ExercisePage';
import { SECRET_KEY } from '../power/linkKeys';
import type { PageProps } from '../shell/pages';
import { CURVE_FIELD_KEYS } from './CurveFields';
import { editForm, formOf, OWN_FORMULA_KEYS } from './form';
import { outcomeOf } from './outcome';
import { PROGRAM_KEYS } from './programOptions';
import { ResultPanel } from './ResultPanel';
import { Sidebar } from './Sidebar';
import { CORE_TABS } from './tabs';
import './tabs/tabs.css';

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
  startWorker: () => new Worker(new URL('../../sim/core/worker.ts', import.meta.url), { type: 'module' }),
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
  return <BenchPage bench={CORE} fields={fields} />;
}
