import type { ReactElement } from 'react';
import { type ExponentConfig, exponentFields, readExponentConfig } from '../../config/exponent';
import { quantity } from '../../config/numberText';
import { SECRET_KEY } from '../../config/power';
import { EXPONENT_COURSE } from '../../course/powerExercise';
import type { PageProps } from '../../features/page/router';
import { ExercisePage } from '../../features/power/ExercisePage';
import { powerTab } from '../../features/power/PowerTab';
import { BENCH_TABS } from '../../features/workbench/tabs';
import { TIMELINE_TAB } from '../../features/workbench/tabs/TimelineTab';
import type { Workbench } from '../../features/workbench/workbench';
import { WorkbenchPage } from '../../features/workbench/WorkbenchPage';
import { bitLength } from '../../math/field';
import type { ExponentRun } from '../../sim/exponent/run';
import { BigNumber } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { editForm, formOf } from './form';
import { MethodsTab } from './MethodsTab';
import { MontgomeryTab } from './MontgomeryTab';
import { RsaTab } from './RsaTab';
import { Sidebar } from './Sidebar';
import { startExponentWorker } from './worker';
import './exponent.css';

function Result({ run: { result, expected } }: { readonly run: ExponentRun }): ReactElement {
  return (
    <Panel title="Final result" className="result-panel" aside={<Verdict agrees={result === expected} />}>
      <p data-testid="power">
        x<sup>e</sup> mod p = <BigNumber value={result} />
      </p>
    </Panel>
  );
}

const EXPONENT: Workbench<ExponentConfig, ExponentRun> = {
  page: 'exponent',
  title: 'Exponent',
  firstExample: { p: '3233', x: '65', e: '17', design: 'r2im', block: 'square', panel: 'rsa' },
  startWorker: startExponentWorker,
  readConfig: readExponentConfig,
  fieldsOf: exponentFields,
  formOf,
  editForm,
  programKeys: ['method'],
  isTyped: (key) => ['p', 'x', 'e'].includes(key),
  modulusOf: ({ p }) => p,
  scalarOf: ({ e }) => ({ symbol: 'e', typed: e }),
  stepNames: { block: 'Block', bit: 'Exponent bit' },
  summaryOf: ({ p, design, method, muls }) =>
    [`${bitLength(p)} bits`, design, method, quantity(muls, 'multiplier')].join(' · '),
  outcomeOf: ({ result }) => ['x to the power e is ', result],
  Sidebar,
  Result,
  tabs: [
    ...BENCH_TABS,
    TIMELINE_TAB,
    powerTab(EXPONENT_COURSE),
    { id: 'rsa', title: 'RSA', Content: RsaTab },
    { id: 'methods', title: 'Methods', Content: MethodsTab },
    { id: 'montgomery', title: 'Montgomery', Content: MontgomeryTab },
  ],
};

export function ExponentPage({ fields }: PageProps): ReactElement {
  if (SECRET_KEY in fields) return <ExercisePage course={EXPONENT_COURSE} fields={fields} />;
  return <WorkbenchPage bench={EXPONENT} fields={fields} />;
}
