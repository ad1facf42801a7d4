import { Fragment, type ReactElement, useMemo } from 'react';
import type { FormulaConfig } from '../../config/formula';
import { keyTable, text } from '../../config/keys';
import type { PageProps } from '../../features/page/router';
import { COMMON_TABS } from '../../features/workbench/tabs';
import type { Workbench } from '../../features/workbench/workbench';
import { WorkbenchPage } from '../../features/workbench/WorkbenchPage';
import { orProblem } from '../../math/refusal';
import type { FormulaRun } from '../../sim/formula/run';
import type { Phrase } from '../../trace/sentence';
import { BigNumber } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { COORDS_KEY, CURVE_KEY } from './lawChoice';
import { LawTab } from './LawTab';
import { MendFormula } from './MendFormula';
import { FORMULA_SETTINGS } from './settings';
import { Sidebar } from './Sidebar';
import './formula.css';

const MOST_TOLD = 4;
const LAW_KEYS = keyTable({ [COORDS_KEY]: ['Coordinates', text], [CURVE_KEY]: ['Curve', text] });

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

const FORMULA: Workbench<FormulaConfig, FormulaRun> = {
  ...FORMULA_SETTINGS,
  programName: () => 'formula',
  outcomeOf,
  Sidebar,
  Result,
  tabs: [...COMMON_TABS, { id: 'law', title: 'Group law', keys: LAW_KEYS, Content: LawTab }],
};

export function FormulaPage({ fields }: PageProps): ReactElement {
  const config = useMemo(() => orProblem(() => FORMULA.read(fields)), [fields]);
  if ('field' in config && config.field === 'op3') return <MendFormula fields={fields} problem={config} />;
  return <WorkbenchPage workbench={FORMULA} fields={fields} />;
}
