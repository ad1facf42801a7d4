import { Fragment, type ReactElement, useMemo, useState } from 'react';
import type { FormulaConfig } from '../../config/formula';
import { checkRoomInLink, type Fields } from '../../config/link';
import { LAW_KEYS } from '../../config/viewKeys';
import { BrokenLink } from '../../features/page/LinkedPage';
import { navigate, type PageProps } from '../../features/page/router';
import { COMMON_TABS } from '../../features/workbench/tabs';
import type { Workbench } from '../../features/workbench/workbench';
import { checkWorkbenchLink, WorkbenchPage } from '../../features/workbench/WorkbenchPage';
import { isProblem, orProblem, type Problem } from '../../math/refusal';
import type { FormulaRun } from '../../sim/formula/run';
import type { Phrase } from '../../trace/sentence';
import { BigNumber } from '../../ui/BigNumber';
import { Editor } from '../../ui/Editor';
import { Panel } from '../../ui/Panel';
import { Verdict } from '../../ui/Verdict';
import { LawTab } from './LawTab';
import { FORMULA_SETTINGS } from './settings';
import { Sidebar } from './Sidebar';
import './formula.css';

const MOST_IN_SENTENCE = 4;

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
  const named = outputs
    .slice(0, MOST_IN_SENTENCE)
    .flatMap(({ name, value }, index) => [`${index > 0 ? ', ' : ''}${name} = `, value]);
  return outputs.length > MOST_IN_SENTENCE
    ? [...named, ` and ${outputs.length - MOST_IN_SENTENCE} more`]
    : named;
}

const FORMULA: Workbench<FormulaConfig, FormulaRun> = {
  ...FORMULA_SETTINGS,
  programName: () => 'formula',
  outcomeOf,
  Sidebar,
  Result,
  tabs: [...COMMON_TABS, { id: 'law', title: 'Group law', keys: LAW_KEYS, Content: LawTab }],
};

/** The link's problem, if that is in its formula. */
function formulaProblem(fields: Fields): Problem | undefined {
  const read = orProblem(() => FORMULA.read(fields));
  return isProblem(read) && read.field === 'op3' ? read : undefined;
}

/** A link whose formula is at fault opens it in an editor, and goes on as soon as it is mended. */
function MendFormula({ fields, problem }: PageProps & { readonly problem: Problem }): ReactElement {
  const [draft, setDraft] = useState({ op3: fields.op3 ?? '', problem });

  function commit(op3: string): void {
    const mended = { ...fields, op3 };
    const left = orProblem(() => {
      checkRoomInLink('formula', mended, 'op3');
      return formulaProblem(mended);
    });
    if (left) setDraft({ op3, problem: left });
    else navigate('formula', mended, 'replace');
  }

  return (
    <BrokenLink problem={{ field: 'op3', message: 'Its formula cannot be run as it stands.' }}>
      <div className="mend-formula">
        <Editor
          label="Mend the formula"
          value={draft.op3}
          rows={12}
          problem={draft.problem}
          onCommit={commit}
        />
      </div>
    </BrokenLink>
  );
}

export function FormulaPage({ fields }: PageProps): ReactElement {
  const problem = useMemo(() => formulaProblem(fields), [fields]);
  if (problem) return <MendFormula key={JSON.stringify(fields)} fields={fields} problem={problem} />;
  return <WorkbenchPage workbench={FORMULA} fields={fields} />;
}

export function checkLink({ fields }: PageProps): void {
  checkWorkbenchLink(FORMULA, fields);
}
