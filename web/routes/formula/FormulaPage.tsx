import { Fragment, type ReactElement, useMemo } from 'react';
import { type FormulaConfig, formulaFields, INPUT_PREFIX, readFormulaConfig } from '../../config/formula';
import { quantity } from '../../config/numberText';
import type { PageProps } from '../../features/page/router';
import { BENCH_TABS } from '../../features/workbench/tabs';
import { TIMELINE_TAB } from '../../features/workbench/tabs/TimelineTab';
import type { Workbench } from '../../features/workbench/workbench';
import { WorkbenchPage } from '../../features/workbench/WorkbenchPage';
import { bitLength } from '../../math/field';
import { orProblem } from '../../math/refusal';
import type { FormulaRun } from '../../sim/formula/run';
import type { Phrase } from '../../trace/sentence';
import { BigNumber } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { FIRST_EXAMPLE } from './examples';
import { editForm, formOf } from './form';
import { COORDS_KEY, CURVE_KEY } from './lawChoice';
import { LawTab } from './LawTab';
import { MendFormula } from './MendFormula';
import { Sidebar } from './Sidebar';
import './formula.css';

const MOST_TOLD = 4;

function Result({ run: { outputs } }: { readonly run: FormulaRun }): ReactElement {
  const agrees = outputs.every(({ value, expected }) => value === expected);
  return (
    <Panel title="Outputs" className="result-panel" aside={<Verdict agrees={agrees} />}>
      <div className="formula-outputs" data-testid="outputs">
        <dl className="facts">
          {outputs.map(({ name, value, expected }) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>
                <BigNumber value={value} />
                {value !== expected && (
                  <>
                    , not <BigNumber value={expected} />
                  </>
                )}
              </dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </Panel>
  );
}

function outcomeOf({ outputs }: FormulaRun): Phrase {
  const told = outputs
    .slice(0, MOST_TOLD)
    .flatMap(({ name, value }, index) => [`${index > 0 ? ', ' : ''}${name} = `, value]);
  return outputs.length > MOST_TOLD ? [...told, ` and ${outputs.length - MOST_TOLD} more`] : told;
}

const FORMULA_BENCH: Workbench<FormulaConfig, FormulaRun> = {
  page: 'formula',
  title: 'Formula',
  firstExample: { op3: FIRST_EXAMPLE, muls: '2' },
  startWorker: () =>
    new Worker(new URL('../../workers/formula.worker.ts', import.meta.url), { type: 'module' }),
  readConfig: (fields) => readFormulaConfig({ op3: FIRST_EXAMPLE, ...fields }),
  fieldsOf: formulaFields,
  formOf,
  editForm,
  programKeys: ['op3'],
  isTyped: (key) => key === 'op3' || key === 'p' || key.startsWith(INPUT_PREFIX),
  modulusOf: ({ p }) => p,
  summaryOf: ({ p, design, muls }) =>
    ['formula', `${bitLength(p)} bits`, design, quantity(muls, 'multiplier')].join(' · '),
  outcomeOf,
  Sidebar,
  Result,
  tabs: [
    ...BENCH_TABS,
    TIMELINE_TAB,
    { id: 'law', title: 'Group law', keys: [COORDS_KEY, CURVE_KEY], Content: LawTab },
  ],
};

export function FormulaPage({ fields }: PageProps): ReactElement {
  const config = useMemo(() => orProblem(() => FORMULA_BENCH.readConfig(fields)), [fields]);
  if ('field' in config && config.field === 'op3') return <MendFormula fields={fields} problem={config} />;
  return <WorkbenchPage bench={FORMULA_BENCH} fields={fields} />;
}
